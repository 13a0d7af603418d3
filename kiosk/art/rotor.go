package art

import (
	"encoding/binary"
	"image"
	"math"
	"math/bits"

	"roulette/engine/rules"
	"roulette/kiosk/paint"
	"roulette/kiosk/theme"
)

// rotor turns by looking up, for each pixel, its place in the rotor's face
// unrolled by angle and radius. Turning is then one addition a pixel, and the
// light, which does not turn, is worked out once.
type rotor struct {
	unrolled []uint32 // a row of angles for each half pixel of radius
	angles   uint32   // in a row; a power of two
	rows     []rotorRow
}

type rotorRow struct {
	start  image.Point
	pixels []rotorPixel
}

type rotorPixel struct {
	place        uint32 // in unrolled, with the rotor at rest
	light, gloss uint16 // light multiplies the colour, out of 256; gloss is added to it
}

// fine is how many samples the unrolled face has to a pixel, each way.
const fine = 2

func newRotor(w rules.Wheel, centre paint.Point, r float64, p *theme.Palette) *rotor {
	reach := rotorRadius * r
	ro := &rotor{angles: 1 << bits.Len(uint(2*math.Pi*reach*fine*0.75))}
	ro.unroll(paintFace(w, fine*r, p), int(reach*fine)+2)
	box := paint.Around(centre, reach)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		var row rotorRow
		for x := box.Min.X; x < box.Max.X; x++ {
			angle, distance := bearing(centre, paint.Pt(float64(x)+0.5, float64(y)+0.5))
			if distance > reach {
				continue
			}
			if row.pixels == nil {
				row.start = image.Pt(x, y)
			}
			column := uint32(math.Round((angle/(2*math.Pi)+1)*float64(ro.angles))) % ro.angles
			light, gloss := lighting(angle, distance/r)
			row.pixels = append(row.pixels, rotorPixel{
				uint32(math.Round(distance*fine))*ro.angles + column, uint16(256 * light * (1 - gloss)), uint16(255 * gloss),
			})
		}
		ro.rows = append(ro.rows, row)
	}
	return ro
}

// unroll averages four pixels of the oversized face for each sample.
func (ro *rotor) unroll(face *image.RGBA, radii int) {
	ro.unrolled = make([]uint32, radii*int(ro.angles))
	for column := range int(ro.angles) {
		step := paint.Point{}.Polar(1, 2*math.Pi*float64(column)/float64(ro.angles))
		for radius := range radii {
			at := step.Mul(float64(radius))
			corner := face.PixOffset(int(math.Round(at.X))-1, int(math.Round(at.Y))-1)
			var sum uint32
			for _, offset := range [...]int{0, 4, face.Stride, face.Stride + 4} {
				sum += binary.LittleEndian.Uint32(face.Pix[corner+offset:]) >> 2 & 0x3f3f3f3f
			}
			ro.unrolled[radius*int(ro.angles)+column] = sum
		}
	}
}

// lighting is what the lamp does at one place on the rotor, in radii of the wheel.
func lighting(angle, distance float64) (light, gloss float64) {
	toward := math.Cos(angle - lamp)
	switch {
	case distance < coneRadius-0.012:
		return 0.8 + 0.2*toward, (0.2*glint(angle, lamp, 16) + 0.06*glint(angle, lamp+math.Pi, 22)) * ease(distance/0.3)
	case distance < pocketsRadius-0.005 && distance > coneRadius:
		// The pockets are sunk, so the wall on the lamp's side shades them.
		wall := bump(distance, pocketsRadius, 0.05)*(0.3+0.25*toward) + bump(distance, coneRadius, 0.035)*(0.25-0.2*toward)
		return 1 - wall, 0
	}
	return 0.95 - 0.05*toward, 0.1 * glint(angle, lamp+math.Pi, 12) * ease((rotorRadius-0.008-distance)/0.01)
}

func (ro *rotor) paint(c paint.Canvas, turns float64) {
	mask := ro.angles - 1
	turn := uint32(math.Round(turns * float64(ro.angles)))
	for _, row := range ro.rows {
		from, to := max(row.start.X, c.Clip.Min.X), min(row.start.X+len(row.pixels), c.Clip.Max.X)
		if from >= to || row.start.Y < c.Clip.Min.Y || row.start.Y >= c.Clip.Max.Y {
			continue
		}
		out := c.Image.Pix[c.Image.PixOffset(from, row.start.Y):]
		for i, pixel := range row.pixels[from-row.start.X : to-row.start.X] {
			colour, light := ro.unrolled[pixel.place&^mask|(pixel.place-turn)&mask], uint32(pixel.light)
			// Red and blue are lit in one multiplication, green in another.
			colour = (colour&0xff00ff*light>>8)&0xff00ff | (colour&0xff00*light>>8)&0xff00
			binary.LittleEndian.PutUint32(out[4*i:], colour+uint32(pixel.gloss)*0x010101|0xff000000)
		}
	}
}

// paintFace draws the unlit rotor round the origin, with zero at the top. r is the whole wheel's radius.
func paintFace(w rules.Wheel, r float64, p *theme.Palette) *image.RGBA {
	var centre paint.Point
	c := paint.New(paint.Around(centre, rotorRadius*r+6))
	c.Fill(c.Clip, gap)
	pitch := 2 * math.Pi / float64(w.Size())
	numerals := paint.Style{Font: theme.Bold, Size: 0.075 * r, Spacing: -0.04}
	for i, pocket := range w.Order() {
		angle, colour := pitch*float64(i), PocketColour(p, pocket)
		c.Arc(centre, pocketsRadius*r, numbersRadius*r, angle-pitch/2, angle+pitch/2, colour.Lighter(0.02))
		c.Arc(centre, coneRadius*r, pocketsRadius*r, angle-pitch/2, angle+pitch/2, colour.Darker(0.18))
		sin, cos := math.Sincos(angle)
		at := centre.Polar(r*(pocketsRadius+numbersRadius)/2, angle)
		c.Path(numerals.Outline(pocket.String()).Map(func(q paint.Point) paint.Point {
			q.X *= 0.92
			return at.Add(paint.Pt(q.X*cos-q.Y*sin, q.X*sin+q.Y*cos))
		}), white)
	}
	for i := range w.Size() {
		angle := pitch * (float64(i) + 0.5)
		fret := []paint.Point{centre.Polar(coneRadius*r, angle), centre.Polar(pocketsRadius*r, angle)}
		c.Line(fret, 0.024*r, black.Fade(0.3))
		c.Line(fret, 0.011*r, p.Gold.Darker(0.15))
		c.Line([]paint.Point{fret[0], centre.Polar(numbersRadius*r, angle)}, 0.0045*r, p.Gold.Lighter(0.35))
	}
	c.Disc(centre, coneRadius*r, paint.Shader(func(at paint.Point) paint.Color {
		// Eight leaves of veneer, each with its grain running outward.
		angle, distance := bearing(centre, at)
		leaf := math.Remainder(angle, math.Pi/4)
		along, across := distance*math.Cos(leaf)/r, distance*math.Sin(leaf)/r
		grain := 0.6*cloud(70*math.Abs(across)+3*cloud(7*along, 9*across+20), 4*along) + 0.4*cloud(210*across+99, 9*along)
		wood := p.Wood.Darker(0.25).Mix(p.Wood.Mix(paint.Hex(0xdc9448), 0.6), grain)
		return wood.Mix(p.Gold.Darker(0.15), 0.002*r+0.5-distance*(math.Pi/8-math.Abs(leaf)))
	}))
	for _, ring := range [][2]float64{{numbersRadius + 0.009, 0.011}, {pocketsRadius + 0.004, 0.008}, {coneRadius + 0.002, 0.014}, {coneRadius - 0.045, 0.003}} {
		c.Ring(centre, (ring[0]-ring[1])*r, ring[0]*r, p.Gold)
	}
	return c.Image
}
