package touch

import (
	"image"

	"roulette/engine/pairing"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
)

// Code draws a pairing code, or as much as has been typed, with a box for each character.
func Code(f *stage.Frame, r image.Rectangle, code string) {
	f.Says(pairing.Code(code).String())
	at := 0
	for _, group := range stage.Divide(r, pairing.Length/pairing.Group, 1, r.Dx()/28) {
		for _, box := range stage.Divide(group, pairing.Group, 1, r.Dx()/140) {
			edge := f.Edge
			if at == len(code) {
				edge = f.Gold
			}
			size := theme.Display
			size.Size = 0.76 * f.Units(box.Dx()) // so that a W fits
			f.Box(box, f.Units(box.Dx())/7, f.Bar, edge)
			if at < len(code) {
				f.Text(box, code[at:at+1], f.Style(size, f.Gold).Centred())
			}
			at++
		}
	}
}
