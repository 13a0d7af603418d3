package alpha

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"roulette/device"
)

var (
	epoch  = time.Unix(1_800_000_000, 0)
	config = device.Config{Line: device.Line{Baud: 9600, Framing: "8N1"}}
	twenty = device.Scene{Phase: device.Result, Pocket: 20}
)

func feed(f device.Firmware, stream []byte, now time.Time) (reply []byte) {
	for _, b := range stream {
		reply = append(reply, f.Feed(b, now)...)
	}
	return reply
}

// bench joins a driver and a board on a clock of their own.
type bench struct {
	driver       device.Driver
	board        device.Firmware
	now          time.Time
	deaf, oneWay bool
	texts        int
}

func newBench() *bench {
	return &bench{driver: drive(config, epoch), board: simulate(config.Line), now: epoch}
}

func (b *bench) play(scene device.Scene, d time.Duration) device.Face {
	for end := b.now.Add(d); b.now.Before(end); b.now = b.now.Add(5 * time.Millisecond) {
		frame, _ := b.driver.Next(scene, b.now)
		if strings.HasPrefix(describe(frame), "text") {
			b.texts++
		}
		if b.deaf {
			continue
		}
		if reply := feed(b.board, frame, b.now); !b.oneWay {
			b.driver.Hear(reply, b.now)
		}
	}
	return b.board.Face(b.now)
}

func TestFastChangesLoseNoWriteAndAStillBoardGetsNone(t *testing.T) {
	b := newBench()
	for i := range 200 {
		b.play(device.Scene{Phase: device.Phase(i % 8), Pocket: 3}, 30*time.Millisecond)
	}
	if face := b.play(twenty, time.Second); face.Text != "20 BLACK" || face.Rejected != 0 {
		t.Fatalf("the board shows %+v", face)
	}
	before := b.texts
	if b.play(twenty, time.Minute); b.texts != before {
		t.Errorf("%d writes without a change", b.texts-before)
	}
}

func TestABoardThatWasAwayIsRightWithinASecond(t *testing.T) {
	for away := 400 * time.Millisecond; away < 6*time.Second; away += 130 * time.Millisecond {
		b := newBench()
		b.play(device.Scene{Phase: device.Spinning}, 3*time.Second)
		b.play(device.Scene{Phase: device.Betting}, 3*time.Second)
		b.deaf = true
		b.play(twenty, away+400*time.Millisecond)
		if away > 3*time.Second && !b.driver.Silent(b.now) {
			t.Errorf("not silent after %v", away)
		}
		b.deaf = false
		if face := b.play(twenty, time.Second); face.Text != "20 BLACK" || b.driver.Silent(b.now) {
			t.Fatalf("a second after %v away, the board shows %q", away, face.Text)
		}
	}
}

func TestAOneWayBoardIsNotSilent(t *testing.T) {
	b := newBench()
	b.oneWay = true
	if face := b.play(twenty, time.Minute); b.driver.Silent(b.now) || face.Text != "20 BLACK" || b.texts != 1 {
		t.Errorf("%d writes, face %+v", b.texts, face)
	}
}

func TestTheSimulatorHasTheHabitsOfABoard(t *testing.T) {
	board := simulate(config.Line)
	feed(board, Message{Text: "ONE"}.Encode(), epoch)
	if board.Face(epoch).Text != "" {
		t.Error("a write did not blink the board")
	}
	feed(board, Message{Text: "TWO"}.Encode(), epoch.Add(249*time.Millisecond))
	later := epoch.Add(time.Second)
	feed(board, bytes.Replace(Message{Text: "SIX"}.Encode(), []byte("SIX"), []byte("SAX"), 1), later)
	if face := board.Face(later); face.Text != "ONE" || face.Rejected != 2 {
		t.Errorf("after a fast write and a damaged one: %+v", face)
	}
	if reply := feed(board, StatusRequest(), later); len(reply) != replySize {
		t.Errorf("the status reply has %d bytes", len(reply))
	}
	if feed(board, packet(5, allBoards, "E$"), later); board.Face(later).Text != "" {
		t.Error("E$ did not erase the board")
	}
}

func FuzzTextStaysText(f *testing.F) {
	f.Add("32 RED")
	f.Add("\x04\x01Z00\x02E$\x04 café~")
	f.Fuzz(func(t *testing.T, text string) {
		var decoder Decoder
		var commands []string
		for _, b := range (Message{Hold, Red, text}).Encode() {
			command, err := decoder.Feed(b)
			if err != nil {
				t.Fatal(err)
			}
			if command != "" {
				commands = append(commands, command)
			}
		}
		if len(commands) != 1 {
			t.Fatalf("one text made the commands %q", commands)
		}
		if sent, ok := strings.CutPrefix(commands[0], "AA\x1b b\x1c1"); !ok || strings.ContainsFunc(sent, func(r rune) bool { return r < ' ' || r > '}' }) {
			t.Fatalf("sent %q", commands[0])
		}
	})
}

func FuzzDecoder(f *testing.F) {
	f.Add(Message{Hold, Red, "32 RED"}.Encode())
	f.Add(packet(20, fromBoard, statusReply+simulatedStatus))
	f.Fuzz(func(t *testing.T, stream []byte) {
		board := simulate(config.Line)
		feed(board, stream, epoch)
		drive(config, epoch).Hear(stream, epoch)
		describe(stream)
		feed(board, Message{Text: "AFTER"}.Encode(), epoch.Add(time.Second))
		if face := board.Face(epoch.Add(2 * time.Second)); face.Text != "AFTER" {
			t.Fatalf("the next packet was lost: %+v", face)
		}
	})
}
