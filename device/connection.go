package device

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	// stallAfter is how long past its time on the line a write may take.
	stallAfter = time.Second
	// restartShown is how long a restart stays the device's state.
	restartShown = 2 * time.Second
	// Noise is babble once it has gone on for babbleAfter with no pause as long as
	// babblePause. A board's start-up message is over sooner.
	babbleAfter = time.Second
	babblePause = 1200 * time.Millisecond
	// timerSlack is how late a frame may be without moving the frames after it.
	timerSlack = 3 * time.Millisecond
	readSize   = 256
)

// connection is a link's life between one open and its close.
type connection struct {
	link   *Link
	port   *Port
	config *Config
	driver Driver

	free                  time.Time // when the last write has left the line
	restart               time.Time
	noiseSince, lastNoise time.Time
}

// connect works the port until it fails or ctx ends, and closes it.
func (l *Link) connect(ctx context.Context, port *Port) {
	c := &connection{link: l, port: port}
	ctx, hangUp := context.WithCancel(ctx)
	received := make(chan []byte)
	var reader sync.WaitGroup
	reader.Go(func() { c.read(ctx, received) })
	c.work(ctx, received)
	hangUp()
	reader.Wait()    // a read after the close could take bytes from the file that is opened next
	_ = port.Close() // it is gone either way
}

func (c *connection) read(ctx context.Context, received chan<- []byte) {
	defer close(received)
	buffer := make([]byte, readSize)
	for ctx.Err() == nil {
		n, err := c.port.Listen(ctx, buffer)
		if err != nil {
			return
		}
		if n == 0 {
			continue
		}
		select {
		case received <- slices.Clone(buffer[:n]):
		case <-ctx.Done():
		}
		if n == readSize { // USB can babble far faster than any baud rate
			time.Sleep(10 * time.Millisecond)
		}
	}
}

func (c *connection) work(ctx context.Context, received <-chan []byte) {
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case bytes, open := <-received:
			if ctx.Err() != nil {
				return
			}
			if !open {
				c.link.set(unplugged)
				return
			}
			c.hear(bytes)
		case <-c.link.changed:
		case <-timer.C:
		}
		// Writing no faster than the line leaves no queue of old frames in the kernel.
		if wait := time.Until(c.free); wait > 0 {
			timer.Reset(wait)
			continue
		}
		now := time.Now()
		frame, again := c.currentDriver(now).Next(c.link.show.Load().At(now), now)
		if len(frame) > 0 && !c.write(frame, now) {
			return
		}
		c.link.set(c.health(now))
		timer.Reset(max(time.Until(again), time.Until(c.free)))
	}
}

func (c *connection) currentDriver(now time.Time) Driver {
	if config := c.link.config.Load(); config != c.config {
		c.config, c.driver = config, config.Protocol.Drive(*config, now)
	}
	return c.driver
}

// write reports whether the connection can go on.
func (c *connection) write(frame []byte, now time.Time) bool {
	onLine := c.config.Line.Time(len(frame))
	barked := make(chan struct{})
	watchdog := time.AfterFunc(onLine+stallAfter, func() {
		c.link.set(stalled)
		close(barked)
	})
	n, err := c.port.Write(frame)
	if !watchdog.Stop() {
		<-barked
		// What queued up in the meantime is stale, and would take seconds to play.
		_ = c.port.ResetOutputBuffer() // fails only on a port that is gone
		return false
	}
	if err != nil || n < len(frame) { // a hang-up gives a short count and no error
		c.link.set(unplugged)
		return false
	}
	if now.Sub(c.free) > timerSlack {
		c.free = now
	}
	// The spare 3% covers a device whose clock is a little slow.
	c.free = c.free.Add(onLine * 103 / 100)
	c.link.sent(frame, now)
	return true
}

func (c *connection) hear(bytes []byte) {
	now := time.Now()
	var meanings []string
	for _, reply := range c.currentDriver(now).Hear(bytes, now) {
		meanings = append(meanings, reply.Meaning)
		switch reply.Kind {
		case Answer:
			c.link.count(func(s *Status) { s.RoundTrip = reply.RoundTrip })
		case Restart:
			c.restart = now
		case Noise:
			if now.Sub(c.lastNoise) > babblePause {
				c.noiseSince = now
			}
			c.lastNoise = now
		}
	}
	meaning := strings.Join(slices.Compact(meanings), "; ")
	if meaning == "" {
		meaning = "part of a reply"
	}
	c.link.traffic.add(Transfer{At: now, Bytes: bytes, Meaning: meaning})
}

func (c *connection) health(now time.Time) Fault {
	switch {
	case now.Sub(c.lastNoise) <= babblePause && c.lastNoise.Sub(c.noiseSince) >= babbleAfter:
		return babbling
	case now.Sub(c.restart) < restartShown:
		return restarted
	case c.driver.Silent(now):
		return silent
	}
	return Fault{State: Connected}
}
