package alpha

import (
	"errors"
	"image/color"
	"strings"
	"time"

	"roulette/device"
)

const (
	// deafAfterWrite is how long a board that is storing a text loses the next.
	deafAfterWrite = 250 * time.Millisecond
	blink          = 80 * time.Millisecond
	// simulatedStatus has a real status's length. The driver reads nothing from it.
	simulatedStatus = "SIMULATEA0100000000000000,000"
)

var inks = map[Colour]color.RGBA{Red: {255, 48, 32, 255}, Green: {48, 230, 80, 255}, Amber: {255, 176, 32, 255}}

type firmware struct {
	decoder Decoder
	face    device.Face
	written time.Time
}

func simulate(device.Line) device.Firmware { return &firmware{} }

// Boot keeps the text, as a board's battery does.
func (f *firmware) Boot() []byte {
	f.decoder, f.face.Note = Decoder{}, ""
	return nil
}

func (f *firmware) Feed(b byte, now time.Time) []byte {
	command, err := f.decoder.Feed(b)
	message, isText := ParseMessage(command)
	switch {
	case err != nil && !errors.Is(err, ErrStray):
		f.reject("ignored " + err.Error())
	case command == askStatus:
		return packet(20, fromBoard, statusReply+simulatedStatus)
	case strings.HasPrefix(command, "E$"):
		f.face.Text, f.face.Note = "", "E$ erased the board"
	case isText && now.Sub(f.written) < deafAfterWrite:
		f.reject("lost a write that came within 250 ms of the last")
	case isText:
		ink, known := inks[message.Colour]
		if !known {
			ink = inks[Red]
		}
		f.face.Text, f.face.Ink, f.written = message.Text, ink, now
		f.face.Frames++
	}
	return nil
}

func (f *firmware) reject(note string) {
	f.face.Note = note
	f.face.Rejected++
}

func (f *firmware) Face(now time.Time) device.Face {
	face := f.face
	if now.Sub(f.written) < blink {
		face.Text = ""
	}
	return face
}
