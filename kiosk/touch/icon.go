package touch

import (
	"image"
	"math"

	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
)

// Icon is a small line drawing.
type Icon int

// The icons.
const (
	NoIcon Icon = iota
	IconBack
	IconNext
	IconClose
	IconPlus
	IconMinus
	IconTick
	IconErase
	IconWheel
	IconCash
	IconSearch
	IconClock
	IconPerson
	IconPlug
	IconScreen
	IconSliders
	IconLock
	IconBook
	IconPause
	IconPlay
	IconBell
	IconWarning
	IconInfo
	IconUndo
	IconRepeat
	IconShield
)

// line takes x, y pairs on a grid of 24 by 24.
func line(xy ...float64) []paint.Point {
	points := make([]paint.Point, len(xy)/2)
	for i := range points {
		points[i] = paint.Pt(xy[2*i], xy[2*i+1])
	}
	return points
}

// arc takes its ends in turns, clockwise from the top.
func arc(x, y, radius, from, to float64) []paint.Point {
	return paint.ArcPoints(paint.Pt(x, y), radius, from*2*math.Pi, to*2*math.Pi)
}

func circle(x, y, radius float64) []paint.Point { return arc(x, y, radius, 0, 1) }

func frame(left, top, right, bottom float64) []paint.Point {
	return line(left, top, right, top, right, bottom, left, bottom, left, top)
}

var drawings = map[Icon][][]paint.Point{
	IconBack:    {line(15, 5, 8, 12, 15, 19)},
	IconNext:    {line(9, 5, 16, 12, 9, 19)},
	IconClose:   {line(6, 6, 18, 18), line(18, 6, 6, 18)},
	IconPlus:    {line(12, 5, 12, 19), line(5, 12, 19, 12)},
	IconMinus:   {line(5, 12, 19, 12)},
	IconTick:    {line(4, 13, 9.5, 18, 20, 6.5)},
	IconErase:   {line(8, 5, 22, 5, 22, 19, 8, 19, 2, 12, 8, 5), line(11.5, 9, 17.5, 15), line(17.5, 9, 11.5, 15)},
	IconWheel:   {circle(12, 12, 10), circle(12, 12, 3), line(5, 5, 9.7, 9.7), line(19, 5, 14.3, 9.7), line(5, 19, 9.7, 14.3), line(19, 19, 14.3, 14.3)},
	IconCash:    {frame(2, 6, 22, 18), circle(12, 12, 2.6), line(5.7, 12, 6, 12), line(18, 12, 18.3, 12)},
	IconSearch:  {circle(10.5, 10.5, 7), line(16, 16, 21, 21)},
	IconClock:   {circle(12, 12, 10), line(12, 6.5, 12, 12, 16, 14)},
	IconPerson:  {circle(12, 7, 4), arc(12, 22, 7.5, -0.23, 0.23)},
	IconPlug:    {append(arc(12, 11, 6, 0.25, 0.75), line(6, 7, 18, 7, 18, 11)...), line(9, 2, 9, 7), line(15, 2, 15, 7), line(12, 17, 12, 22)},
	IconScreen:  {frame(2.5, 4, 21.5, 16.5), line(12, 17, 12, 21), line(8, 21, 16, 21)},
	IconSliders: {line(3, 7, 12, 7), circle(15, 7, 2.8), line(18, 7, 21, 7), line(3, 17, 6, 17), circle(9, 17, 2.8), line(12, 17, 21, 17)},
	IconLock:    {frame(4.5, 11, 19.5, 21), append(append(line(7.5, 11), arc(12, 7.5, 4.5, -0.25, 0.25)...), paint.Pt(16.5, 11))},
	IconBook:    {frame(5, 2.5, 19, 21.5), line(9, 8, 15, 8), line(9, 12, 15, 12), line(9, 16, 12, 16)},
	IconPause:   {line(8.5, 5, 8.5, 19), line(15.5, 5, 15.5, 19)},
	IconPlay:    {line(7, 4.5, 19, 12, 7, 19.5, 7, 4.5)},
	IconBell:    {append(arc(12, 9, 6, -0.25, 0.25), line(18, 14, 20.5, 17.5, 3.5, 17.5, 6, 14, 6, 9)...), line(10.5, 21, 13.5, 21)},
	IconInfo:    {circle(12, 12, 10), line(12, 11, 12, 17), line(12, 7.1, 12, 7.3)},
	IconWarning: {line(12, 3, 22, 20.5, 2, 20.5, 12, 3), line(12, 10, 12, 14), line(12, 17.1, 12, 17.3)},
	IconUndo:    {line(9, 4, 4, 9, 9, 14), append(append(line(4, 9), arc(14.5, 14.5, 5.5, 0, 0.5)...), paint.Pt(10, 20))},
	IconRepeat:  {append(arc(12, 12, 8.5, 0.29, 1.13), paint.Pt(20.5, 8.5)), line(20.5, 3.5, 20.5, 8.5, 15.5, 8.5)},
	IconShield:  {line(12, 2.5, 20, 5.5, 20, 13, 18, 17.5, 12, 21.8, 6, 17.5, 4, 13, 4, 5.5, 12, 2.5), line(8.5, 12, 11, 14.5, 15.5, 9.5)},
}

// Draw adds the icon, as large as fits in the middle of r.
func (i Icon) Draw(f *stage.Frame, r image.Rectangle, colour paint.Color) {
	type iconKey struct {
		icon   Icon
		colour paint.Color
	}
	f.Draw(r, iconKey{i, colour}, func(c paint.Canvas) {
		scale := float64(min(r.Dx(), r.Dy())) / 24
		place := func(p paint.Point) paint.Point { return p.Sub(paint.Pt(12, 12)).Mul(scale).Add(paint.Centre(r)) }
		for _, points := range paint.Path(drawings[i]).Map(place) {
			c.Line(points, 2*scale, colour)
		}
	})
}
