package line

import (
	"fmt"
	"image/color"
	"strings"
	"time"

	"roulette/device"
	"roulette/engine/rules"
)

// staleAfter is when a display should stop trusting its last line.
const staleAfter = 3 * time.Second

var (
	plainInk = color.RGBA{255, 176, 32, 255}
	inks     = [...]color.RGBA{rules.Green: {48, 230, 80, 255}, rules.Red: {255, 48, 32, 255}, rules.Black: {235, 235, 235, 255}}
)

// firmware is a display built as the protocol's description advises.
type firmware struct {
	lines device.Lines
	face  device.Face
	heard time.Time
}

func simulate(device.Line) device.Firmware { return &firmware{lines: device.Lines{Limit: MaxLength}} }

func (f *firmware) Boot() []byte {
	f.lines, f.heard, f.face.Note = device.Lines{Limit: MaxLength}, time.Time{}, ""
	return []byte(hello + "\n")
}

func (f *firmware) Feed(b byte, now time.Time) []byte {
	text, ended := f.lines.Feed(b)
	if !ended || text == "" {
		return nil
	}
	state, err := Parse(text)
	if err != nil {
		f.face.Note = "ignored " + err.Error()
		f.face.Rejected++
		return nil
	}
	f.heard, f.face.Text, f.face.Ink = now, strings.ToUpper(state.headline()), plainInk
	if state.Phase == device.Result {
		f.face.Ink = inks[state.Pocket.Colour()]
	}
	f.face.Detail = strings.TrimSpace(fmt.Sprintf("ROUND %d  %s", state.Round, state.lastNumbers(" ")))
	f.face.Frames++
	return fmt.Appendf(nil, "%s%d\n", ack, state.Sequence)
}

func (f *firmware) Face(now time.Time) device.Face {
	face := f.face
	if now.Sub(f.heard) > staleAfter {
		face.Text, face.Ink, face.Detail = "NO SIGNAL", plainInk, ""
	}
	return face
}
