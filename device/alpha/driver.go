package alpha

import (
	"strings"
	"time"

	"roulette/device"
	"roulette/engine/rules"
)

const (
	// gap follows every packet. Boards lose writes under 250 ms apart, and a USB
	// adaptor can hold one back a little.
	gap = 320 * time.Millisecond
	// pollEvery spaces the status requests while nothing is in doubt.
	pollEvery = 2 * time.Second
	// missesToSilence is how many requests in a row a silent board has ignored.
	missesToSilence = 3
	replySize       = 62
)

type driver struct {
	line    device.Line
	decoder Decoder

	shown   Message
	free    time.Time // no packet before this
	asked   time.Time
	confirm bool // a text has gone out since the last request
	misses  int  // requests since the last answer
	twoWay  bool // the board has answered on this connection
}

// drive starts with a gap, because the connection before may have written just now.
func drive(config device.Config, now time.Time) device.Driver {
	return &driver{line: config.Line, free: now.Add(gap)}
}

// Words returns what a board says about a scene. It has no countdown, because every write blinks it.
func Words(scene device.Scene) Message {
	switch scene.Phase {
	case device.Betting:
		return Message{Rotate, Green, "PLACE YOUR BETS"}
	case device.NoMoreBets, device.Spinning:
		return Message{Hold, Amber, "NO MORE BETS"}
	case device.Result:
		colour := [...]Colour{rules.Green: Green, rules.Red: Red, rules.Black: Amber}[scene.Pocket.Colour()]
		return Message{Hold, colour, strings.ToUpper(scene.Pocket.Call())}
	case device.Void:
		return Message{Flash, Amber, "ROUND VOID"}
	case device.Paused:
		return Message{Hold, Amber, "PLEASE WAIT"}
	case device.Testing:
		m := Message{Hold, Amber, "TEST " + strings.ToUpper(scene.Pattern.String())}
		switch scene.Pattern {
		case device.AllRed:
			m.Colour = Red
		case device.AllGreen:
			m.Colour = Green
		case device.Chase:
			m.Mode = Rotate
		case device.Dark:
			m.Text = " "
		}
		return m
	}
	return Message{Hold, Amber, "TABLE CLOSED"}
}

func (d *driver) Next(scene device.Scene, now time.Time) ([]byte, time.Time) {
	if now.Before(d.free) {
		return nil, d.free
	}
	if words := Words(scene); words != d.shown {
		d.shown, d.confirm = words, true
		return d.send(words.Encode(), 0, now)
	}
	inDoubt := d.twoWay && (d.confirm || d.misses > 0)
	// No routine request while the ball runs: the result must find the line free.
	if !inDoubt && (scene.Phase == device.Spinning || now.Sub(d.asked) < pollEvery) {
		return nil, now.Add(gap)
	}
	d.asked, d.confirm = now, false
	d.misses++
	return d.send(StatusRequest(), replySize, now)
}

func (d *driver) send(packet []byte, replyBytes int, now time.Time) ([]byte, time.Time) {
	d.free = now.Add(d.line.Time(len(packet)+replyBytes) + gap)
	return packet, d.free
}

func (d *driver) Hear(received []byte, now time.Time) (replies []device.Reply) {
	for _, b := range received {
		command, err := d.decoder.Feed(b)
		switch {
		case strings.HasPrefix(command, statusReply):
			if d.misses > 1 { // it was away, and may have missed its text
				d.shown = Message{}
			}
			d.twoWay, d.misses = true, 0
			replies = append(replies, device.Reply{Kind: device.Answer, Meaning: "status reply", RoundTrip: now.Sub(d.asked)})
		case err != nil:
			replies = append(replies, device.Reply{Kind: device.Noise, Meaning: err.Error()})
		}
	}
	return replies
}

// Silent is false for a board that never answered: many are wired one way only.
func (d *driver) Silent(time.Time) bool { return d.twoWay && d.misses > missesToSilence }
