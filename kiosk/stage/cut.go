package stage

import (
	"image"
	"math"

	"roulette/kiosk/theme"
)

// Px turns units into whole pixels. A positive length never vanishes.
func (f *Frame) Px(units float64) int {
	if units > 0 {
		return max(1, int(math.Round(units*f.Unit)))
	}
	return int(math.Round(units * f.Unit))
}

// Units turns pixels into units.
func (f *Frame) Units(pixels int) float64 { return float64(pixels) / f.Unit }

// Portrait reports whether the window is taller than it is wide.
func (f *Frame) Portrait() bool { return f.Bounds.Dy() > f.Bounds.Dx() }

// Top cuts a strip off the top of r and returns it.
func (f *Frame) Top(r *image.Rectangle, units float64) image.Rectangle {
	strip := *r
	strip.Max.Y = min(r.Min.Y+f.Px(units), r.Max.Y)
	r.Min.Y = strip.Max.Y
	return strip
}

// Bottom cuts a strip off the bottom of r and returns it.
func (f *Frame) Bottom(r *image.Rectangle, units float64) image.Rectangle {
	strip := *r
	strip.Min.Y = max(r.Max.Y-f.Px(units), r.Min.Y)
	r.Max.Y = strip.Min.Y
	return strip
}

// Left cuts a strip off the left of r and returns it.
func (f *Frame) Left(r *image.Rectangle, units float64) image.Rectangle {
	strip := *r
	strip.Max.X = min(r.Min.X+f.Px(units), r.Max.X)
	r.Min.X = strip.Max.X
	return strip
}

// Right cuts a strip off the right of r and returns it.
func (f *Frame) Right(r *image.Rectangle, units float64) image.Rectangle {
	strip := *r
	strip.Min.X = max(r.Max.X-f.Px(units), r.Min.X)
	r.Max.X = strip.Min.X
	return strip
}

// TopGap is Top, and then drops the theme's gap.
func (f *Frame) TopGap(r *image.Rectangle, units float64) image.Rectangle {
	defer f.Top(r, theme.Gap)
	return f.Top(r, units)
}

// BottomGap is Bottom, and then drops the theme's gap.
func (f *Frame) BottomGap(r *image.Rectangle, units float64) image.Rectangle {
	defer f.Bottom(r, theme.Gap)
	return f.Bottom(r, units)
}

// LeftGap is Left, and then drops the theme's gap.
func (f *Frame) LeftGap(r *image.Rectangle, units float64) image.Rectangle {
	defer f.Left(r, theme.Gap)
	return f.Left(r, units)
}

// RightGap is Right, and then drops the theme's gap.
func (f *Frame) RightGap(r *image.Rectangle, units float64) image.Rectangle {
	defer f.Right(r, theme.Gap)
	return f.Right(r, units)
}

// Inset shrinks r on every side.
func (f *Frame) Inset(r image.Rectangle, units float64) image.Rectangle { return r.Inset(f.Px(units)) }

// Narrow shrinks r on the left and right.
func (f *Frame) Narrow(r image.Rectangle, units float64) image.Rectangle {
	f.Left(&r, units)
	f.Right(&r, units)
	return r
}

// Centred returns a rectangle of at most this size in the middle of r.
func (f *Frame) Centred(r image.Rectangle, width, height float64) image.Rectangle {
	size := image.Pt(min(f.Px(width), r.Dx()), min(f.Px(height), r.Dy()))
	return image.Rectangle{Max: size}.Add(r.Min.Add(r.Size().Sub(size).Div(2)))
}

// Grid divides r into equal cells with the theme's gap between them, row by row.
func (f *Frame) Grid(r image.Rectangle, columns, rows int) []image.Rectangle {
	return Divide(r, columns, rows, f.Px(theme.Gap))
}

// Columns is a Grid of one row.
func (f *Frame) Columns(r image.Rectangle, n int) []image.Rectangle { return f.Grid(r, n, 1) }

// Rows is a Grid of one column.
func (f *Frame) Rows(r image.Rectangle, n int) []image.Rectangle { return f.Grid(r, 1, n) }

// Divide is Grid with a gap of its own, in pixels.
func Divide(r image.Rectangle, columns, rows, gap int) []image.Rectangle {
	cells := make([]image.Rectangle, 0, columns*rows)
	width, height := r.Dx()+gap, r.Dy()+gap
	for row := range rows {
		for column := range columns {
			cells = append(cells, image.Rectangle{
				Min: image.Pt(width*column/columns, height*row/rows),
				Max: image.Pt(width*(column+1)/columns-gap, height*(row+1)/rows-gap),
			}.Add(r.Min))
		}
	}
	return cells
}
