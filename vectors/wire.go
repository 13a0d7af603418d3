package vectors

import (
	_ "embed"
	"encoding/hex"
	"encoding/json"
	"errors"
	"image/color"
	"slices"

	"roulette/device/adalight"
	"roulette/device/alpha"
	"roulette/device/line"
	"roulette/engine/rules"
)

//go:embed wire.json
var wire []byte

// wireCase is one thing to tell a device, and the bytes that tell it.
type wireCase struct {
	Ring *struct {
		Colours []string `json:"colours"`
		Repeat  int      `json:"repeat"`
	} `json:"ring"`
	Board *struct {
		Mode   string `json:"mode"`
		Colour string `json:"colour"`
		Text   string `json:"text"`
	} `json:"board"`
	Status bool `json:"status"`
	Line   *struct {
		Sequence uint16         `json:"sequence"`
		Round    int64          `json:"round"`
		Phase    string         `json:"phase"`
		Seconds  int            `json:"seconds"`
		Pocket   rules.Pocket   `json:"pocket"`
		Last     []rules.Pocket `json:"last"`
	} `json:"line"`
	Bytes string `json:"bytes"`
}

func runWire(file []byte) Result {
	result := Result{Name: "wire bytes"}
	var cases []wireCase
	result.Err = json.Unmarshal(file, &cases)
	for _, c := range cases {
		sent, err := c.encode()
		result.count(errors.Join(err, same("the packet", hex.EncodeToString(sent), c.Bytes)))
	}
	return result
}

func (c wireCase) encode() ([]byte, error) {
	switch {
	case c.Ring != nil:
		var leds []color.RGBA
		for _, colour := range c.Ring.Colours {
			rgb, err := hex.DecodeString(colour)
			if err != nil || len(rgb) != 3 {
				return nil, errors.New("a colour is six hex digits")
			}
			leds = append(leds, color.RGBA{R: rgb[0], G: rgb[1], B: rgb[2]})
		}
		return adalight.Encode(slices.Repeat(leds, c.Ring.Repeat)), nil
	case c.Board != nil:
		code := func(text string) byte { return (text + "\x00")[0] }
		return alpha.Message{Mode: alpha.Mode(code(c.Board.Mode)), Colour: alpha.Colour(code(c.Board.Colour)), Text: c.Board.Text}.Encode(), nil
	case c.Status:
		return alpha.StatusRequest(), nil
	case c.Line != nil:
		if phase, ok := line.PhaseNamed(c.Line.Phase); ok {
			l := c.Line
			return line.State{Sequence: l.Sequence, Round: l.Round, Phase: phase, Seconds: l.Seconds, Pocket: l.Pocket, Last: l.Last}.Encode(), nil
		}
	}
	return nil, errors.New("the case names nothing to send")
}
