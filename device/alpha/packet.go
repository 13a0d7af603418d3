// Package alpha drives Alpha and BetaBrite LED message boards.
//
// It can build two packets only, a text and a request for status, so it cannot
// send the special function E$, which erases a board.
package alpha

import (
	"errors"
	"fmt"
	"strings"

	"roulette/device"
)

// Protocol is the message board.
var Protocol = &device.Protocol{
	Name: "alpha", Title: "Message board", Baud: 9600,
	Drive: drive, Simulate: simulate, Describe: describe,
}

const (
	startOfHeader = 0x01
	startOfText   = 0x02
	endOfText     = 0x03
	endOfPacket   = 0x04
	escape        = 0x1B
	colourCode    = 0x1C

	allBoards = "Z00"
	fromBoard = "000"

	writeText   = "AA" // the command, and the label of the file that boards show
	askStatus   = `F"`
	statusReply = `E"`

	// MaxText is the longest text that is sent; the rest is left off.
	MaxText   = 125
	maxPacket = 512
)

// Mode is how a board presents its text. Zero leaves it to the board.
type Mode byte

// The modes.
const (
	Rotate Mode = 'a'
	Hold   Mode = 'b'
	Flash  Mode = 'c'
)

// Colour is the colour of a text. Zero leaves it to the board.
type Colour byte

// The colours.
const (
	Red   Colour = '1'
	Green Colour = '2'
	Amber Colour = '3'
)

// Message is a text for a board.
type Message struct {
	Mode   Mode
	Colour Colour
	Text   string
}

// Encode writes the packet. A character that a board would take for a control code becomes "?".
func (m Message) Encode() []byte {
	command := []byte(writeText)
	if m.Mode != 0 {
		command = append(command, escape, ' ', byte(m.Mode))
	}
	if m.Colour != 0 {
		command = append(command, colourCode, byte(m.Colour))
	}
	text := printable(m.Text)
	return packet(5, allBoards, string(command)+text[:min(len(text), MaxText)])
}

// StatusRequest writes the packet that asks a board how it is.
func StatusRequest() []byte { return packet(5, allBoards, askStatus) }

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r < 0x20 || r > 0x7D {
			return '?'
		}
		return r
	}, text)
}

// packet opens with zeros, from which a board learns the baud rate.
func packet(zeros int, address, command string) []byte {
	body := fmt.Sprintf("%c%s%c", startOfText, command, endOfText)
	return fmt.Appendf(make([]byte, zeros), "%c%s%s%s%c", startOfHeader, address, body, checksum(body), endOfPacket)
}

func checksum(body string) string {
	var sum uint16
	for _, b := range []byte(body) {
		sum += uint16(b)
	}
	return fmt.Sprintf("%04X", sum)
}

// The ways in which bytes fail to be a packet.
var (
	ErrStray    = errors.New("bytes outside a packet")
	ErrDamaged  = errors.New("a damaged packet")
	ErrChecksum = errors.New("a packet with a wrong checksum")
)

// Decoder finds packets in a stream.
type Decoder struct {
	inside  bool
	pending []byte
}

// Feed takes a byte and returns the command of the packet that it completes, or "".
func (d *Decoder) Feed(b byte) (command string, err error) {
	switch {
	case b == startOfHeader:
		if d.inside {
			err = ErrDamaged
		}
		d.inside, d.pending = true, d.pending[:0]
		return "", err
	case !d.inside && b == 0:
		return "", nil
	case !d.inside:
		return "", ErrStray
	case len(d.pending) == maxPacket:
		d.inside = false
		return "", ErrDamaged
	case b != endOfPacket:
		d.pending = append(d.pending, b)
		return "", nil
	}
	d.inside = false
	address, rest, _ := strings.Cut(string(d.pending), string(rune(startOfText)))
	command, sum, summed := strings.Cut(rest, string(rune(endOfText)))
	switch {
	case len(address) != len(allBoards) || command == "":
		return "", ErrDamaged
	case summed && sum != "" && sum != checksum(string(rune(startOfText))+command+string(rune(endOfText))):
		return "", ErrChecksum
	}
	return command, nil
}

// ParseMessage reads a command that writes a text.
func ParseMessage(command string) (m Message, ok bool) {
	text, ok := strings.CutPrefix(command, writeText)
	if len(text) >= 3 && text[0] == escape {
		m.Mode, text = Mode(text[2]), text[3:]
	}
	if len(text) >= 2 && text[0] == colourCode {
		m.Colour, text = Colour(text[1]), text[2:]
	}
	m.Text = printable(text)
	return m, ok
}

func describe(sent []byte) string {
	var decoder Decoder
	for _, b := range sent {
		command, _ := decoder.Feed(b)
		if m, ok := ParseMessage(command); ok {
			return strings.TrimSpace(fmt.Sprintf("text %q %s %s", m.Text,
				map[Colour]string{Red: "red", Green: "green", Amber: "amber"}[m.Colour],
				map[Mode]string{Rotate: "rotating", Hold: "held", Flash: "flashing"}[m.Mode]))
		}
		if command == askStatus {
			return "status request"
		}
	}
	return "not a whole packet"
}
