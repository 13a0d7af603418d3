package paint

import "image/color"

// Ink gives a shape its colour at each point.
type Ink interface{ At(Point) Color }

// Color is a flat ink. A is its opacity, by which R, G and B are not multiplied.
type Color color.NRGBA

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Color { return Color{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255} }

// At implements Ink.
func (c Color) At(Point) Color { return c }

// RGBA implements color.Color.
func (c Color) RGBA() (r, g, b, a uint32) { return color.NRGBA(c).RGBA() }

// Fade returns c with its opacity scaled by a share from 0 to 1.
func (c Color) Fade(share float64) Color {
	c.A = uint8(float64(c.A)*clamp(share) + 0.5)
	return c
}

// Mix returns the colour that lies a share of the way from c to other.
func (c Color) Mix(other Color, share float64) Color {
	share = clamp(share)
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return Color{mix(c.R, other.R), mix(c.G, other.G), mix(c.B, other.B), mix(c.A, other.A)}
}

// Lighter mixes c with white.
func (c Color) Lighter(share float64) Color { return c.Mix(Color{255, 255, 255, c.A}, share) }

// Darker mixes c with black.
func (c Color) Darker(share float64) Color { return c.Mix(Color{A: c.A}, share) }

func clamp(share float64) float64 {
	if share > 1 {
		return 1
	}
	if share > 0 {
		return share
	}
	return 0
}

// Shader is an ink worked out for each pixel.
type Shader func(Point) Color

// At implements Ink.
func (s Shader) At(p Point) Color { return s(p) }

// Ramp returns the colour a share of the way through evenly spaced colours.
func Ramp(share float64, colours ...Color) Color {
	along := clamp(share) * float64(len(colours)-1)
	i := int(along)
	return colours[i].Mix(colours[min(i+1, len(colours)-1)], along-float64(i))
}

// Linear is a gradient through colours, from one point to another.
func Linear(from, to Point, colours ...Color) Ink {
	step := to.Sub(from)
	step = step.Mul(1 / (step.X*step.X + step.Y*step.Y))
	return Shader(func(p Point) Color { return Ramp((p.X-from.X)*step.X+(p.Y-from.Y)*step.Y, colours...) })
}

// Radial is a gradient through colours, from the inner radius to the outer.
func Radial(centre Point, inner, outer float64, colours ...Color) Ink {
	return Shader(func(p Point) Color { return Ramp((p.Sub(centre).Len()-inner)/(outer-inner), colours...) })
}
