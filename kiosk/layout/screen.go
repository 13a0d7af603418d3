package layout

import (
	"image"

	"roulette/kiosk/theme"
)

// Screen shares a window out among the parts of the player's table.
type Screen struct {
	Portrait bool

	Top, Felt, Bottom image.Rectangle // the three bands, which fill the window

	Wheel  image.Rectangle // square
	Proof  image.Rectangle
	Track  image.Rectangle
	Calls  image.Rectangle // the buttons that go with the racetrack
	Notice image.Rectangle
	Cloth  image.Rectangle

	Bell, Staff image.Rectangle // small buttons in the corners that the wheel leaves free

	Seat, Actions, Go image.Rectangle // in the bottom band
	Purse             image.Rectangle // the seat's figures and the rack of chips share it
}

// Arrange lays the table out in a window. The window must measure at least
// 1280 by 720 units, either way up; what it has beyond that goes to the cloth.
func Arrange(size image.Point, unit float64) Screen {
	w, h := float64(size.X)/unit, float64(size.Y)/unit
	px := func(x, y, w, h float64) image.Rectangle { return rect{x, y, w, h}.pixels(unit) }
	s := landscape(w, h, px)
	if size.Y > size.X {
		s = portrait(w, h, px)
	}
	s.Top.Max.X = size.X
	s.Bottom.Max = size
	s.Felt = image.Rect(0, s.Top.Max.Y, size.X, s.Bottom.Min.Y)
	return s
}

const (
	pad, gap   = theme.Pad, theme.Gap
	finger     = theme.Finger
	noticeRoom = 44
)

type placer func(x, y, w, h float64) image.Rectangle

func landscape(w, h float64, px placer) Screen {
	const bottom, proof, calls, seat, actions, ready = 92, 156, 148, 60, 340, 116
	felt := h - theme.TopBar - bottom
	side := min(w*0.275, felt-proof-3*gap)
	left := pad + side + pad
	width := w - left - pad
	track := min(felt*0.25, width*0.19)
	cloth := min(felt-track-noticeRoom-gap-pad, width*0.56)
	// On a squarer screen the spare height goes round the parts, not into them.
	top := theme.TopBar + gap + (felt-track-noticeRoom-cloth-gap-pad)/2
	spare := felt - side - proof - 3*gap
	row := h - bottom + 14
	purseEnd := w - pad - ready - gap - actions - pad
	wheel, panel := theme.TopBar+gap/2+spare*0.3, h-bottom-pad-proof-spare/4
	corner := min(wheel+side-finger+20, panel-gap-finger)
	return Screen{
		Top:     px(0, 0, w, theme.TopBar),
		Bottom:  px(0, h-bottom, w, bottom),
		Wheel:   px(pad, wheel, side, side),
		Bell:    px(pad, corner, finger, finger),
		Staff:   px(pad+side-finger, corner, finger, finger),
		Proof:   px(pad, panel, side, proof),
		Track:   px(left+gap, top, width-calls-pad-gap, track),
		Calls:   px(left+width-calls, top, calls, track),
		Notice:  px(left, top+track+6, width, noticeRoom-12),
		Cloth:   px(left, top+track+noticeRoom, width, cloth),
		Seat:    px(pad, row, seat, 64),
		Purse:   px(pad+seat+14, h-bottom, purseEnd-pad-seat-14, bottom),
		Actions: px(purseEnd+pad, row, actions, 64),
		Go:      px(w-pad-ready, row, ready, 64),
	}
}

// portrait stands the cloth on end beside the wheel and the racetrack, where it
// can have nearly the whole height.
func portrait(w, h float64, px placer) Screen {
	const top, bottom, proof, calls, seat, ready = 104, 164, 80, 100, 60, 150
	side := min(w*0.4, h*0.27)
	first := float64(top + gap + proof + noticeRoom)
	height := h - bottom - pad - first
	left := pad + side + gap
	track := min(side-calls-gap-4, 190)
	row := h - bottom + 14
	return Screen{
		Portrait: true,
		Top:      px(0, 0, w, top),
		Bottom:   px(0, h-bottom, w, bottom),
		Proof:    px(pad, top+gap, w-2*pad, proof),
		Notice:   px(pad, top+gap+proof+6, w-2*pad, noticeRoom-12),
		Wheel:    px(pad, first, side, side),
		Bell:     px(pad, first+side-finger+20, finger, finger),
		Staff:    px(pad+side-finger, first+side-finger+20, finger, finger),
		Calls:    px(pad, first+side+30, calls, height-side-30),
		Track:    px(pad+side-track-4, first+side+30, track, height-side-30),
		Cloth:    px(left, first, w-pad-left, height),
		Seat:     px(pad, row, seat, 64),
		Purse:    px(pad+seat+14, h-bottom+4, w-2*pad-seat-14, 84),
		Actions:  px(pad, h-74, w-2*pad-ready-gap, 62),
		Go:       px(w-pad-ready, h-74, ready, 62),
	}
}
