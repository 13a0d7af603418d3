// Package line speaks this project's own protocol for home-built displays: the
// whole state of the table in one line of ASCII, with a CRC.
package line

import (
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"roulette/device"
	"roulette/engine/rules"
)

// Protocol is the line of text.
var Protocol = &device.Protocol{
	Name: "line", Title: "Line display", Baud: 115200,
	Drive: drive, Simulate: simulate, Describe: describe,
}

const (
	tag   = "RL1"
	none  = "-"
	hello = "HELLO"
	ack   = "ACK "

	// MaxLast is how many past numbers a line carries.
	MaxLast = 10
	// MaxLength bounds a line, its newline included.
	MaxLength  = 96
	maxSeconds = 9999
)

var phases = []string{
	device.Closed: "CLOSED", device.Betting: "BETS", device.NoMoreBets: "NOMORE", device.Spinning: "SPIN",
	device.Result: "RESULT", device.Void: "VOID", device.Paused: "WAIT", device.Testing: "TEST",
}

// PhaseNamed reads a line's word for a phase.
func PhaseNamed(word string) (device.Phase, bool) {
	i := slices.Index(phases, word)
	return device.Phase(max(i, 0)), i >= 0
}

// State is one line.
type State struct {
	Sequence uint16
	Round    int64
	Phase    device.Phase
	Seconds  int
	Pocket   rules.Pocket // in the phase Result
	Last     []rules.Pocket
}

// StateOf returns the line for a scene.
func StateOf(scene device.Scene, sequence uint16) State {
	return State{sequence, scene.Round, scene.Phase, min(scene.Seconds, maxSeconds), scene.Pocket, scene.Last[:min(len(scene.Last), MaxLast)]}
}

// Encode writes the line with its CRC and newline.
func (s State) Encode() []byte {
	pocket, last := none+" "+none, none
	if s.Phase == device.Result {
		pocket = strings.ToUpper(s.Pocket.Call())
	}
	if len(s.Last) > 0 {
		last = s.lastNumbers(",")
	}
	body := fmt.Appendf(nil, "%s %d %d %s %d %s %s ", tag, s.Sequence, s.Round, phases[s.Phase], s.Seconds, pocket, last)
	return fmt.Appendf(body, "*%08X\n", crc32.ChecksumIEEE(body))
}

func (s State) lastNumbers(separator string) string {
	numbers := make([]string, len(s.Last))
	for i, p := range s.Last {
		numbers[i] = p.String()
	}
	return strings.Join(numbers, separator)
}

// ErrDamaged is the error for anything that Encode would not have written.
var ErrDamaged = errors.New("a damaged line")

// Parse reads a line without its newline.
func Parse(text string) (State, error) {
	fields := strings.Split(text, " ")
	if len(fields) != 9 {
		return State{}, ErrDamaged
	}
	// A field that does not parse is left zero and fails the comparison below, as a wrong CRC does.
	sequence, _ := strconv.ParseUint(fields[1], 10, 16)
	round, _ := strconv.ParseUint(fields[2], 10, 63)
	phase, _ := PhaseNamed(fields[3])
	seconds, _ := strconv.ParseUint(fields[4], 10, 16)
	s := State{Sequence: uint16(sequence), Round: int64(round), Phase: phase, Seconds: int(seconds)}
	s.Pocket, _ = rules.American.ParsePocket(fields[5])
	for number := range strings.SplitSeq(fields[7], ",") {
		if p, err := rules.American.ParsePocket(number); err == nil {
			s.Last = append(s.Last, p)
		}
	}
	if string(s.Encode()) != text+"\n" {
		return State{}, ErrDamaged
	}
	return s, nil
}

// headline is the state in the croupier's words.
func (s State) headline() string {
	switch {
	case s.Phase == device.Result:
		return s.Pocket.Call()
	case s.Phase == device.Betting && s.Seconds > 0:
		return fmt.Sprintf("place your bets %d", s.Seconds)
	}
	return [...]string{
		device.Closed: "table closed", device.Betting: "place your bets", device.NoMoreBets: "no more bets",
		device.Spinning: "ball running", device.Void: "round void", device.Paused: "please wait", device.Testing: "test",
	}[s.Phase]
}

func describe(sent []byte) string {
	s, err := Parse(strings.TrimSpace(string(sent)))
	if err != nil {
		return err.Error()
	}
	return fmt.Sprintf("line %d: round %d, %s", s.Sequence, s.Round, s.headline())
}
