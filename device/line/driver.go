package line

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"time"

	"roulette/device"
)

const (
	// heartbeat leaves a device that missed a line right again within a second.
	heartbeat = 900 * time.Millisecond
	// reminder takes its place while a device that answers has not.
	reminder = 400 * time.Millisecond
	// countdownStep is how soon a change of the seconds is noticed.
	countdownStep = 100 * time.Millisecond
	// silentAfter outlasts a board's restart, which has a status of its own.
	silentAfter = 3500 * time.Millisecond
	remembered  = 16 // lines whose acknowledgement still counts
)

type driver struct {
	heard     device.Lines
	greetings device.Greetings
	sequence  uint16
	last      []byte                // the last state, with sequence 0; nil sends the next at once
	sent      [remembered]time.Time // by sequence
	answered  time.Time
}

func drive(_ device.Config, now time.Time) device.Driver {
	return &driver{heard: device.Lines{Limit: 32}, greetings: device.ExpectGreeting(now)}
}

func (d *driver) Next(scene device.Scene, now time.Time) (frame []byte, again time.Time) {
	state := StateOf(scene, 0).Encode()
	if !bytes.Equal(state, d.last) || !now.Before(d.due()) {
		if d.last == nil {
			frame = []byte{'\n'} // ends any line that was cut short
		}
		d.sequence++
		d.last, d.sent[d.sequence%remembered] = state, now
		frame = append(frame, StateOf(scene, d.sequence).Encode()...)
	}
	if scene.Seconds > 0 {
		return frame, now.Add(countdownStep)
	}
	return frame, d.due()
}

// due is when an unchanged state is sent again.
func (d *driver) due() time.Time {
	sent := d.sent[d.sequence%remembered]
	if !d.answered.IsZero() && d.answered.Before(sent) {
		return sent.Add(reminder)
	}
	return sent.Add(heartbeat)
}

func (d *driver) Hear(received []byte, now time.Time) (replies []device.Reply) {
	for _, b := range received {
		if line, ended := d.heard.Feed(b); ended && line != "" {
			replies = append(replies, d.reply(line, now))
		}
	}
	return replies
}

func (d *driver) reply(line string, now time.Time) device.Reply {
	if strings.HasSuffix(line, hello) {
		d.last = nil
		return d.greetings.Hear(now)
	}
	number, isAck := strings.CutPrefix(line, ack)
	sequence, err := strconv.ParseUint(number, 10, 16)
	sent := d.sent[sequence%remembered]
	if !isAck || err != nil || d.sequence-uint16(sequence) >= remembered || sent.IsZero() {
		return device.Reply{Kind: device.Noise, Meaning: "noise"}
	}
	d.answered = now
	return device.Reply{Kind: device.Answer, Meaning: fmt.Sprintf("line %d acknowledged", sequence), RoundTrip: now.Sub(sent)}
}

// Silent is false for a device that never acknowledged: it need not.
func (d *driver) Silent(now time.Time) bool {
	return !d.answered.IsZero() && now.Sub(d.answered) > silentAfter
}
