package sim

import (
	"context"
	"fmt"
	"image/color"
	"slices"
	"time"

	"roulette/device"
)

const (
	// tick is how often an idle device looks at its clock. A sound ring has
	// nothing quick to do, and dozes to spare a practice table's processor.
	tick = 100 * time.Millisecond
	doze = 500 * time.Millisecond
	// gulp is the most line time that is read at once, like a small receive buffer.
	gulp = 12 * time.Millisecond
)

// wire is the device's end of a line. Its read returns nothing after about that long a silence.
type wire interface {
	path() string
	read([]byte, time.Duration) (int, error)
	write([]byte)
	hold(bool) error // makes the other end's writes wait
	cut()            // ends a read at once, where that is safe
	close()
}

// plug is a powered device on a wire.
type plug struct {
	wire wire
	stop context.CancelFunc
	done chan struct{}
}

func (s *Sim) power(w wire) *plug {
	ctx, stop := context.WithCancel(context.Background())
	p := &plug{w, stop, make(chan struct{})}
	go func() {
		defer close(p.done)
		if err := s.serve(ctx, w); ctx.Err() == nil {
			s.update(func() { s.view.Path, s.view.Err = "", fmt.Errorf("%s went away: %w", w.path(), err) })
		}
	}()
	return p
}

func (p *plug) pull() {
	p.stop()
	p.wire.cut()
	<-p.done
	p.wire.close()
}

func (s *Sim) serve(ctx context.Context, w wire) error {
	line := s.options.Line
	buffer := make([]byte, max(1, gulp/line.Time(1)))
	var reply []byte
	var clock, babbled time.Time // clock is when the last byte read has crossed the line
	s.update(func() { reply = s.firmware.Boot() })
	for {
		faults := s.View().Faults
		if faults.Has(Babbling) && time.Since(babbled) >= tick/2 {
			reply, babbled = append(reply, noise()...), time.Now()
		}
		if len(reply) > 0 && !faults.Has(Silent|Reset) && sleep(ctx, line.Time(len(reply))) {
			w.write(reply)
		}
		n, asked, patience := 0, time.Now(), tick
		if faults == 0 && s.options.Protocol.Ring {
			patience = doze
		}
		if faults.Has(Stalled) {
			sleep(ctx, tick)
		} else if count, err := w.read(buffer, patience); err != nil {
			return err
		} else {
			n = count
		}
		// Bytes that were waiting follow the last ones with no gap, however late this goroutine woke.
		if now := time.Now(); now.Sub(asked) > time.Millisecond || now.Sub(clock) > gulp {
			clock = now
		}
		clock = clock.Add(line.Time(n))
		if !sleep(ctx, time.Until(clock)) {
			return ctx.Err()
		}
		s.update(func() { reply = s.feed(buffer[:n], clock) })
	}
}

func (s *Sim) feed(received []byte, now time.Time) (reply []byte) {
	if s.view.Faults.Has(Reset) && !now.Before(s.bootAt) {
		s.view.Faults &^= Reset
		return s.firmware.Boot()
	}
	if s.view.Faults.Has(Silent | Reset) {
		return nil
	}
	for _, b := range received {
		if b, arrives := s.view.Faults.carry(b); arrives {
			reply = append(reply, s.firmware.Feed(b, now)...)
		}
	}
	return reply
}

func sleep(ctx context.Context, d time.Duration) (completed bool) {
	if d > 0 {
		select {
		case <-ctx.Done():
		case <-time.After(d):
		}
	}
	return ctx.Err() == nil
}

func dark(leds int) []color.RGBA { return slices.Repeat([]color.RGBA{{A: 255}}, leds) }

// realPort is a serial port with a table at its other end.
type realPort struct {
	port *device.Port
	name string
}

func listen(path string, line device.Line) (wire, error) {
	port, err := device.Open(path, line)
	if err != nil {
		return nil, err
	}
	return realPort{port, path}, nil
}

func (r realPort) path() string    { return r.name }
func (r realPort) write(b []byte)  { _, _ = r.port.Write(b) } // the next read reports a lost port
func (r realPort) hold(bool) error { return nil }             // not reading is all that can be done
func (r realPort) cut()            {}
func (r realPort) close()          { r.port.Close() }

func (r realPort) read(b []byte, patience time.Duration) (int, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	return r.port.Listen(ctx, b)
}
