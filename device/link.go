package device

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"
)

const (
	firstRetry = 10 * time.Millisecond
	lastRetry  = 200 * time.Millisecond
	// stopWait bounds the wait for a writer that a dead device has parked.
	stopWait = 500 * time.Millisecond
)

// Link keeps one display right. One goroutine opens, writes to and closes the
// port, so nothing is written after a close. Only Stop ever waits for it.
type Link struct {
	config  atomic.Pointer[Config]
	show    atomic.Pointer[Show]
	changed chan struct{}
	stop    context.CancelFunc
	done    chan struct{}
	traffic traffic

	mu     sync.Mutex
	status Status
	mirror Firmware // hears what the device is sent
}

// Start begins to look for the device and to play show on it.
func Start(config Config, show Show) *Link {
	ctx, stop := context.WithCancel(context.Background())
	l := &Link{changed: make(chan struct{}, 1), stop: stop, done: make(chan struct{})}
	l.mirror = config.Protocol.Simulate(config.Line)
	l.config.Store(&config)
	l.show.Store(&show)
	go l.run(ctx)
	return l
}

// Config returns the settings in force.
func (l *Link) Config() Config { return *l.config.Load() }

// Play replaces what the display shows. A slow display skips to the newest show.
func (l *Link) Play(show Show) {
	l.show.Store(&show)
	l.wake()
}

// Fit changes how a ring is fitted without opening its port again, which would restart it.
func (l *Link) Fit(ring Ring) {
	config := l.Config()
	if config.Ring != ring {
		config.Ring = ring
		l.config.Store(&config)
		l.wake()
	}
}

func (l *Link) wake() {
	select {
	case l.changed <- struct{}{}:
	default:
	}
}

// Status returns how the device is.
func (l *Link) Status() Status {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.status
}

// Mirror returns what a sound device would show, given the bytes that it was sent.
func (l *Link) Mirror() Face {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.mirror.Face(time.Now())
}

func (l *Link) sent(frame []byte, now time.Time) {
	l.traffic.add(Transfer{At: now, Sent: true, Bytes: frame})
	l.count(func(s *Status) {
		s.Frames++
		for _, b := range frame {
			l.mirror.Feed(b, now)
		}
	})
}

// Stop ends the link. A writer that is parked in the kernel closes the port when
// it returns; until then the port stays locked, so no second writer can join it.
func (l *Link) Stop() {
	l.stop()
	select {
	case <-l.done:
	case <-time.After(stopWait):
	}
}

func (l *Link) run(ctx context.Context) {
	defer close(l.done)
	path, retry, seen := l.Config().Port, firstRetry, false
	for {
		port, err := Open(path, l.Config().Line)
		if fault, failed := errors.AsType[Fault](err); failed {
			if fault.State == Missing && seen {
				fault = unplugged
			}
			l.set(fault)
		} else {
			// From now on follow this very device, under whatever name it returns.
			path, seen = stableName(path), true
			opened := time.Now()
			// A port that fails as soon as it is open keeps backing off.
			if l.connect(ctx, port); time.Since(opened) > firstRetry/2 {
				retry = firstRetry
			}
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(retry):
			retry = min(2*retry, lastRetry)
		}
	}
}

// set records the state; a Fault whose state is Connected clears the last one.
func (l *Link) set(now Fault) {
	l.count(func(s *Status) {
		if now.State != s.State && now.State.Fault() {
			s.Faults++
			s.LastFault = now
		}
		s.State, s.Detail = now.State, now.Detail
	})
}

func (l *Link) count(change func(*Status)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	change(&l.status)
}
