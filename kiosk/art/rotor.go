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
	place uint32 // in unrolled, with the rotor at rest
	// The top byte multiplies the face's colour, out of 256. The other three are
	// added to it: gloss, and the brass rings, which look alike however they turn.
	finish uint32
}

// fine is how many samples the unrolled face has to a pixel, each way.
const fine = 2

func newRotor(w rules.Wheel, centre paint.Point, r float64, p *theme.Palette) *rotor {
	reach := rotorRadius * r
	ro := &rotor{angles: 1 << bits.Len(uint(2*math.Pi*reach*fine*0.75))}
	ro.unroll(paintFace(w, fine*r, p), int(reach*fine)+2)
	box := paint.Around(centre, reach)
	rings := paint.New(box)
	for _, ring := range [][2]float64{{numbersRadius + 0.009, 0.011}, {pocketsRadius + 0.004, 0.008}, {coneRadius + 0.002, 0.014}, {coneRadius - 0.045, 0.003}} {
		rings.Ring(centre, (ring[0]-ring[1])*r, ring[0]*r, brass(centre, p.Gold))
	}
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
			ring := rings.Image.RGBAAt(x, y)
			bare := float64(255 - ring.A)
			shine := uint8(bare * gloss)
			finish := [4]byte{ring.R + shine, ring.G + shine, ring.B + shine, uint8(bare * light * (1 - gloss))}
			row.pixels = append(row.pixels, rotorPixel{uint32(math.Round(distance*fine))*ro.angles + column, binary.LittleEndian.Uint32(finish[:])})
		}
		ro.rows = append(ro.rows, row)
	}
	return ro
}

// unroll blends the four nearest pixels of the oversized face for each sample.
func (ro *rotor) unroll(face *image.RGBA, radii int) {
	ro.unrolled = make([]uint32, radii*int(ro.angles))
	for column := range int(ro.angles) {
		step := paint.Point{}.Polar(1, 2*math.Pi*float64(column)/float64(ro.angles))
		for radius := range radii {
			x, y := int(256*step.X*float64(radius))-128, int(256*step.Y*float64(radius))-128
			row := func(y int) uint32 {
				pair := binary.LittleEndian.Uint64(face.Pix[face.PixOffset(x>>8, y):])
				return between(uint32(pair), uint32(pair>>32), uint32(x&255))
			}
			ro.unrolled[radius*int(ro.angles)+column] = between(row(y>>8), row(y>>8+1), uint32(y&255))
		}
	}
}

// dimmed multiplies a packed colour by a share out of 256: red and blue at once, then green.
func dimmed(colour, share uint32) uint32 {
	return (colour&0xff00ff*share>>8)&0xff00ff | (colour&0xff00*share>>8)&0xff00
}

func between(from, to, share uint32) uint32 { return dimmed(from, 256-share) + dimmed(to, share) }

// lighting is what the lamp does at one place on the rotor, in radii of the wheel.
func lighting(angle, distance float64) (light, gloss float64) {
	toward := math.Cos(angle - lamp)
	switch {
	case distance < coneRadius-0.005:
		return 0.8 + 0.2*toward, (0.2*glint(angle, lamp, 16) + 0.06*glint(angle, lamp+math.Pi, 22)) * ease(distance/0.3)
	case distance < pocketsRadius:
		// The pockets are sunk, so the wall on the lamp's side shades them.
		wall := bump(distance, pocketsRadius, 0.05)*(0.3+0.25*toward) + bump(distance, coneRadius, 0.035)*(0.25-0.2*toward)
		return min(1, 1-wall), 0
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
			colour := dimmed(ro.unrolled[pixel.place&^mask|(pixel.place-turn)&mask], pixel.finish>>24)
			binary.LittleEndian.PutUint32(out[4*i:], colour+pixel.finish|0xff000000)
		}
	}
}
