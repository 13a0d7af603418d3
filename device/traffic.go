package device

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"
)

// TrafficLimit is how many transfers a link remembers.
const TrafficLimit = 2000

// Transfer is one write to a device or one read from it.
type Transfer struct {
	At      time.Time
	Sent    bool
	Bytes   []byte
	Meaning string
}

// Direction is "out" for bytes that the table sent and "in" for the device's.
func (t Transfer) Direction() string {
	if t.Sent {
		return "out"
	}
	return "in"
}

// WriteTraffic writes a line a transfer: time, direction, meaning and bytes.
func WriteTraffic(w io.Writer, transfers []Transfer) error {
	out := bufio.NewWriter(w)
	for _, t := range transfers {
		fmt.Fprintf(out, "%s\t%s\t%s\t% X\n", t.At.Format("2006-01-02T15:04:05.000Z07:00"), t.Direction(), t.Meaning, t.Bytes)
	}
	return out.Flush()
}

type traffic struct {
	mu        sync.Mutex
	transfers []Transfer
	oldest    int
}

func (t *traffic) add(transfer Transfer) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.transfers) < TrafficLimit {
		t.transfers = append(t.transfers, transfer)
		return
	}
	t.transfers[t.oldest] = transfer
	t.oldest = (t.oldest + 1) % TrafficLimit
}

// Traffic returns up to limit of the latest transfers, oldest first.
func (l *Link) Traffic(limit int) []Transfer {
	l.traffic.mu.Lock()
	all := slices.Concat(l.traffic.transfers[l.traffic.oldest:], l.traffic.transfers[:l.traffic.oldest])
	l.traffic.mu.Unlock()
	latest := all[max(0, len(all)-limit):]
	for i, t := range latest {
		if t.Sent { // decoded only now, so that an unwatched ring pays nothing for it
			latest[i].Meaning = l.Config().Protocol.Describe(t.Bytes)
		}
	}
	return latest
}
