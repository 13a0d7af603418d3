// Package paint draws anti-aliased shapes and text into an image, at exact
// pixels and inside a clip. It knows nothing of windows.
package paint

import (
	"image"
	"image/draw"
	"math"
)

// Point is a position in pixels. The centre of the top left pixel is (0.5, 0.5).
type Point struct{ X, Y float64 }

// Pt is shorthand for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the step from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Len is p's distance from the origin.
func (p Point) Len() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Polar returns the point at radius from p. Angles are in radians, clockwise from the top.
func (p Point) Polar(radius, angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{p.X + radius*sin, p.Y - radius*cos}
}

// Centre is the middle of r.
func Centre(r image.Rectangle) Point {
	return Point{float64(r.Min.X+r.Max.X) / 2, float64(r.Min.Y+r.Max.Y) / 2}
}

// Around is the smallest rectangle that holds a disc.
func Around(centre Point, radius float64) image.Rectangle {
	return image.Rect(floor(centre.X-radius), floor(centre.Y-radius), ceil(centre.X+radius), ceil(centre.Y+radius))
}

func floor(v float64) int { return int(math.Floor(v)) }
func ceil(v float64) int  { return int(math.Ceil(v)) }

// Canvas is an image and the part of it that may be drawn on.
type Canvas struct {
	Image *image.RGBA
	Clip  image.Rectangle
}

// New returns a transparent canvas. Its bounds need not start at the origin,
// so a sprite can be drawn in the coordinates of the screen it belongs to.
func New(bounds image.Rectangle) Canvas { return Canvas{image.NewRGBA(bounds), bounds} }

// Within narrows the clip to r.
func (c Canvas) Within(r image.Rectangle) Canvas { return Canvas{c.Image, c.Clip.Intersect(r)} }

// Fill covers r.
func (c Canvas) Fill(r image.Rectangle, ink Ink) {
	r = r.Intersect(c.Clip)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		c.span(y, r.Min.X, r.Max.X, ink)
	}
}

// Sprite blends src in, with its top left corner at the given pixel.
func (c Canvas) Sprite(src *image.RGBA, at image.Point) { c.place(src, at, draw.Over) }

// Copy is Sprite for an opaque src, and several times faster.
func (c Canvas) Copy(src *image.RGBA, at image.Point) { c.place(src, at, draw.Src) }

func (c Canvas) place(src *image.RGBA, at image.Point, op draw.Op) {
	shift := at.Sub(src.Rect.Min)
	r := src.Rect.Add(shift).Intersect(c.Clip)
	draw.Draw(c.Image, r, src, r.Min.Sub(shift), op)
}

// span covers pixels x0 up to x1 of row y, which must be inside the clip.
func (c Canvas) span(y, x0, x1 int, ink Ink) {
	x0, x1 = max(x0, c.Clip.Min.X), min(x1, c.Clip.Max.X)
	if x0 >= x1 {
		return
	}
	row := c.Image.Pix[c.Image.PixOffset(x0, y):c.Image.PixOffset(x1, y)]
	colour, flat := ink.(Color)
	switch {
	case !flat:
		for i := 0; i < len(row); i += 4 {
			blend(row[i:], ink.At(Point{float64(x0+i/4) + 0.5, float64(y) + 0.5}), 255)
		}
	case colour.A == 255:
		blend(row, colour, 255)
		for done := 4; done < len(row); done *= 2 {
			copy(row[done:], row[:done])
		}
	case colour.A > 0:
		for i := 0; i < len(row); i += 4 {
			blend(row[i:], colour, 255)
		}
	}
}

// edge is span for pixels that a shape covers in part, by a share from 0 to 1.
func (c Canvas) edge(y, x0, x1 int, ink Ink, cover func(Point) float64) {
	for x := max(x0, c.Clip.Min.X); x < min(x1, c.Clip.Max.X); x++ {
		at := Point{float64(x) + 0.5, float64(y) + 0.5}
		if share := cover(at); share > 0 {
			blend(c.Image.Pix[c.Image.PixOffset(x, y):], ink.At(at), uint32(share*255+0.5))
		}
	}
}

// stencil inks the canvas through a mask that is moved by shift.
func (c Canvas) stencil(mask *image.Alpha, shift image.Point, ink Ink) {
	r := mask.Rect.Add(shift).Intersect(c.Clip)
	colour, flat := ink.(Color)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := c.Image.Pix[c.Image.PixOffset(r.Min.X, y):]
		for i, cover := range mask.Pix[mask.PixOffset(r.Min.X-shift.X, y-shift.Y):][:r.Dx()] {
			if cover == 0 {
				continue
			}
			if !flat {
				colour = ink.At(Point{float64(r.Min.X+i) + 0.5, float64(y) + 0.5})
			}
			blend(row[4*i:], colour, uint32(cover))
		}
	}
}

func blend(pixel []uint8, colour Color, cover uint32) {
	pixel = pixel[:4:4]
	alpha := (uint32(colour.A)*cover + 127) / 255
	rest := 255 - alpha
	pixel[0] = uint8((uint32(colour.R)*alpha + uint32(pixel[0])*rest + 127) / 255)
	pixel[1] = uint8((uint32(colour.G)*alpha + uint32(pixel[1])*rest + 127) / 255)
	pixel[2] = uint8((uint32(colour.B)*alpha + uint32(pixel[2])*rest + 127) / 255)
	pixel[3] = uint8(alpha + (uint32(pixel[3])*rest+127)/255)
}
