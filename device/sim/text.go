package sim

import (
	"fmt"
	"image/color"
	"math"
	"strings"

	"roulette/device"
)

const (
	ringColumns = 69
	ringRows    = 19
	boardWidth  = 44
)

// Counts says how many frames the device has taken and turned away.
func (v View) Counts() string {
	return fmt.Sprintf("%d shown, %d lost or ignored", v.Frames, v.Rejected)
}

// Reading says in a few words what the device shows.
func (v View) Reading() string {
	if pocket, ok := v.Pocket(v.Wheel); ok {
		return "ball on " + pocket.Call()
	}
	switch {
	case v.Path == "":
		return "unplugged"
	case v.Faults.Has(Reset):
		return "restarting"
	case len(v.LEDs) > 0:
		return fmt.Sprintf("%d LEDs, no ball", len(v.LEDs))
	case v.Text == "":
		return "blank"
	}
	return v.Text
}

// Glow is how an LED looks to the eye, which sees dim light as brighter than its share of the power.
func Glow(c color.RGBA) color.RGBA {
	seen := func(v uint8) uint8 { return uint8(255 * math.Cbrt(float64(v)/255)) }
	return color.RGBA{seen(c.R), seen(c.G), seen(c.B), 255}
}

// Draw returns the device as lines for a terminal with 24-bit colour.
func (v View) Draw(p *device.Protocol) []string {
	if p.Ring {
		return v.drawRing()
	}
	edge := strings.Repeat("─", boardWidth)
	return []string{
		"┌" + edge + "┐",
		"│" + inked(v.Ink, centred(v.Text, boardWidth)) + "│",
		"│" + centred(v.Detail, boardWidth) + "│",
		"└" + edge + "┘",
	}
}

func (v View) drawRing() []string {
	var cells [ringRows][ringColumns]string
	at := func(turns, reach float64) (row, column int) {
		sin, cos := math.Sincos(2 * math.Pi * turns)
		return int(math.Round((1 - reach*cos) * (ringRows - 1) / 2)), int(math.Round((1 + reach*sin) * (ringColumns - 2) / 2))
	}
	write := func(row, column int, text string) {
		for i, r := range []rune(text) {
			cells[row][column+i] = string(r)
		}
	}
	for position, pocket := range v.Wheel.Order() {
		row, column := at(float64(position)/float64(v.Wheel.Size()), 1)
		write(row, column, pocket.String())
		if under, ok := v.Pocket(v.Wheel); ok && under == pocket {
			cells[row][column] = "\x1b[7m" + cells[row][column]
			cells[row][column+len(pocket.String())-1] += "\x1b[0m"
		}
	}
	light := func(led int, mark string) {
		row, column := at(float64(led)/float64(len(v.LEDs)), 0.84)
		cells[row][column] = inked(Glow(v.LEDs[led]), mark)
	}
	for led := range v.LEDs {
		light(led, "●")
	}
	if ball, ok := v.Ball(); ok { // last, because many LEDs share a cell
		light(ball, "█")
	}
	reading := v.Reading()
	write(ringRows/2, (ringColumns-len(reading))/2, reading)

	lines := make([]string, ringRows)
	for i, row := range cells {
		for column, cell := range row {
			if cell == "" {
				row[column] = " "
			}
		}
		lines[i] = strings.Join(row[:], "")
	}
	return lines
}

func inked(c color.RGBA, text string) string {
	return fmt.Sprintf("\x1b[1;38;2;%d;%d;%dm%s\x1b[0m", c.R, c.G, c.B, text)
}

func centred(text string, width int) string {
	text = text[:min(len(text), width)]
	return fmt.Sprintf("%-*s", width, strings.Repeat(" ", (width-len(text))/2)+text)
}
