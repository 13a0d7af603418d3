package paint

import (
	"image"
	"math"
)

// Box fills r, with its corners rounded. A large radius gives a pill.
func (c Canvas) Box(r image.Rectangle, radius float64, ink Ink) {
	box := newRounded(r, radius)
	corner := ceil(box.radius)
	left := r.Min.X + corner
	right := max(left, r.Max.X-corner)
	cover := func(p Point) float64 { return clamp(0.5 - box.distance(p)) }
	rows := r.Intersect(c.Clip)
	for y := rows.Min.Y; y < rows.Max.Y; y++ {
		if y >= r.Min.Y+corner && y < r.Max.Y-corner {
			c.span(y, r.Min.X, r.Max.X, ink)
			continue
		}
		c.edge(y, r.Min.X, left, ink, cover)
		c.span(y, left, right, ink)
		c.edge(y, right, r.Max.X, ink, cover)
	}
}

// Outline draws a line of the given width just inside the edge of a Box.
func (c Canvas) Outline(r image.Rectangle, radius, width float64, ink Ink) {
	box := newRounded(r, radius)
	c.rim(r, ceil(width), ceil(max(box.radius, width)), ink, func(p Point) float64 {
		distance := box.distance(p)
		return clamp(0.5-distance) - clamp(0.5-distance-width)
	})
}

// Glow draws a shadow or halo outside a Box, fading to nothing over reach pixels.
func (c Canvas) Glow(r image.Rectangle, radius, reach float64, ink Ink) {
	box := newRounded(r, radius)
	c.rim(r.Inset(-ceil(reach)), ceil(reach), ceil(reach+box.radius), ink, func(p Point) float64 {
		distance := box.distance(p)
		fade := clamp(1 - distance/reach)
		return fade * fade * clamp(distance+1)
	})
}

// rim visits only the sides and corners of r, since a border leaves the middle alone.
func (c Canvas) rim(r image.Rectangle, side, corner int, ink Ink, cover func(Point) float64) {
	rows := r.Intersect(c.Clip)
	for y := rows.Min.Y; y < rows.Max.Y; y++ {
		depth := side
		if fromEnd := min(y-r.Min.Y, r.Max.Y-1-y); fromEnd < side {
			depth = r.Dx()
		} else if fromEnd < corner {
			depth = corner
		}
		left := min(r.Min.X+depth, r.Max.X)
		c.edge(y, r.Min.X, left, ink, cover)
		c.edge(y, max(left, r.Max.X-depth), r.Max.X, ink, cover)
	}
}

type rounded struct {
	centre, half Point
	radius       float64
}

func newRounded(r image.Rectangle, radius float64) rounded {
	half := Point{float64(r.Dx()) / 2, float64(r.Dy()) / 2}
	return rounded{Centre(r), half, max(0, min(radius, half.X, half.Y))}
}

// distance is how far p lies outside the box; it is negative inside.
func (b rounded) distance(p Point) float64 {
	beyond := Point{math.Abs(p.X-b.centre.X) - b.half.X + b.radius, math.Abs(p.Y-b.centre.Y) - b.half.Y + b.radius}
	if beyond.X > 0 && beyond.Y > 0 {
		return beyond.Len() - b.radius
	}
	return max(beyond.X, beyond.Y) - b.radius
}

// Disc fills a circle.
func (c Canvas) Disc(centre Point, radius float64, ink Ink) { c.Ring(centre, 0, radius, ink) }

// Ring fills the band between two radii.
func (c Canvas) Ring(centre Point, inner, outer float64, ink Ink) {
	cover := func(p Point) float64 {
		distance := p.Sub(centre).Len()
		if inner <= 0 {
			return clamp(outer + 0.5 - distance)
		}
		return clamp(outer+0.5-distance) - clamp(inner+0.5-distance)
	}
	rows := Around(centre, outer).Intersect(c.Clip)
	for y := rows.Min.Y; y < rows.Max.Y; y++ {
		rise := float64(y) + 0.5 - centre.Y
		left, right := chord(centre.X, rise, outer+0.5)
		skipLeft, skipRight := chord(centre.X, rise, inner-0.5)
		if inner <= 0 {
			skipLeft, skipRight = chord(centre.X, rise, outer-0.5)
			c.span(y, skipLeft, skipRight, ink)
		}
		c.edge(y, left, skipLeft, ink, cover)
		c.edge(y, skipRight, right, ink, cover)
	}
}

// chord returns the pixels of a row whose centres are within radius of a circle's.
func chord(centreX, rise, radius float64) (x0, x1 int) {
	half := 0.0
	if radius > math.Abs(rise) {
		half = math.Sqrt(radius*radius - rise*rise)
	}
	return ceil(centreX - half - 0.5), ceil(centreX + half - 0.5)
}

// Arc fills the part of a Ring between two angles, in radians clockwise from the top.
func (c Canvas) Arc(centre Point, inner, outer, from, to float64, ink Ink) {
	c.Polygon(append(ArcPoints(centre, outer, from, to), ArcPoints(centre, inner, to, from)...), ink)
}

// ArcPoints follows a circle between two angles closely enough to look round.
func ArcPoints(centre Point, radius, from, to float64) []Point {
	steps := 1 + int(math.Abs(to-from)*math.Sqrt(max(radius, 1))*1.5)
	points := make([]Point, steps+1)
	for i := range points {
		points[i] = centre.Polar(radius, from+(to-from)*float64(i)/float64(steps))
	}
	return points
}

// Polygon fills the shape with these corners.
func (c Canvas) Polygon(corners []Point, ink Ink) { c.Path(Path{corners}, ink) }

// Line joins points with a stroke that has round corners and ends.
func (c Canvas) Line(points []Point, width float64, ink Ink) { c.Path(Stroke(points, width), ink) }

// Loop is a Line that returns to its first point.
func (c Canvas) Loop(points []Point, width float64, ink Ink) {
	if len(points) > 0 {
		c.Line(append(points[:len(points):len(points)], points[0]), width, ink)
	}
}
