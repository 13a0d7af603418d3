package layout

import (
	"image"
	"math"

	"roulette/engine/rules"
)

// Track is the racetrack: the wheel's order drawn as an oval, with the four
// sectors inside it on the European wheel. Tracks are comparable.
type Track struct {
	Wheel rules.Wheel
	Area  image.Rectangle // upright, with zero at the top, if taller than wide
}

// Patch is one target of the racetrack, on the screen.
type Patch struct {
	Pocket  rules.Pocket
	Sector  string // a call's name; empty for a pocket
	Label   string
	Outline []Point
	Middle  Point
}

// Call returns the bet that the patch stands for.
func (p Patch) Call(w rules.Wheel, neighbours int) rules.Call {
	if sector, err := w.ParseCall(p.Sector); err == nil {
		return sector
	}
	return w.Neighbours(p.Pocket, neighbours)
}

// The oval is worked out lying down, with zero in the middle of its right end.
type oval struct {
	Track
	length, radius, inner float64
	straight              int // pockets along each side
}

const zeroEnd = 3 // pockets round the end that holds zero

// Upright reports whether the track stands on end.
func (t Track) Upright() bool { return t.Area.Dy() > t.Area.Dx() }

// Lane is the width of the band of numbers.
func (t Track) Lane() float64 { return 0.26 * float64(min(t.Area.Dx(), t.Area.Dy())) }

// Patches lists the pockets in the wheel's order, then the sectors.
func (t Track) Patches() []Patch {
	radius := float64(min(t.Area.Dx(), t.Area.Dy())) / 2
	o := oval{t, float64(max(t.Area.Dx(), t.Area.Dy())) - 2*radius, radius, radius - t.Lane(), (t.Wheel.Size() - 2*zeroEnd) / 2}
	var patches []Patch
	for i, p := range t.Wheel.Order() {
		from := float64(i + 1) // the count starts at the pocket before zero
		outline := append(o.edge(from, from+1, o.radius), o.edge(from+1, from, o.inner)...)
		patches = append(patches, Patch{Pocket: p, Label: p.String(), Outline: outline, Middle: o.at(from+0.5, (o.radius+o.inner)/2)})
	}
	if t.Wheel != rules.European {
		return patches
	}
	// Each sector is bounded by two runs of the inner edge, counted in pockets as above.
	for _, s := range []struct {
		name, label string
		runs        [4]float64
		along       float64
	}{
		{"jeu-zero", "ZÉRO", [4]float64{34, 37, 37, 41}, 0.965},
		{"voisins", "VOISINS", [4]float64{4, 9, 29, 34}, 0.7},
		{"orphelins", "ORPHELINS", [4]float64{9, 12, 24, 29}, 0.405},
		{"tiers", "TIERS", [4]float64{12, 18, 18, 24}, 0.09},
	} {
		outline := append(o.edge(s.runs[0], s.runs[1], o.inner), o.edge(s.runs[2], s.runs[3], o.inner)...)
		patches = append(patches, Patch{Sector: s.name, Label: s.label, Outline: outline, Middle: o.place(s.along*o.length, 0)})
	}
	return patches
}

// Hit returns the patch under a touch.
func (t Track) Hit(at Point) (Patch, bool) {
	if fromPixels(t.Area).holds(at) {
		for _, p := range t.Patches() {
			if encloses(p.Outline, at) {
				return p, true
			}
		}
	}
	return Patch{}, false
}

func (o oval) edge(from, to, radius float64) []Point {
	steps := 8 * int(math.Abs(to-from))
	if start, end := o.at(from, radius), o.at(to, radius); steps == 8 && start.Add(end).Mul(0.5).Sub(o.at((from+to)/2, radius)).Len() < 0.01 {
		return []Point{start, end} // a pocket on a straight
	}
	points := make([]Point, steps+1)
	for i := range points {
		points[i] = o.at(from+(to-from)*float64(i)/float64(steps), radius)
	}
	return points
}

// at goes clockwise round the oval by so many pockets from the start of zero's end.
func (o oval) at(pockets, radius float64) Point {
	size, straight := float64(o.Wheel.Size()), float64(o.straight)
	farEnd := size - zeroEnd - 2*straight
	switch n := math.Mod(pockets, size); {
	case n < zeroEnd:
		sin, cos := math.Sincos(math.Pi * n / zeroEnd)
		return o.place(o.length+radius*sin, -radius*cos)
	case n < zeroEnd+straight:
		return o.place(o.length*(1-(n-zeroEnd)/straight), radius)
	case n < size-straight:
		sin, cos := math.Sincos(math.Pi * (n - zeroEnd - straight) / farEnd)
		return o.place(-radius*sin, radius*cos)
	default:
		return o.place(o.length*(1-(size-n)/straight), -radius)
	}
}

// place takes a point measured from the centre of the far end to the screen.
func (o oval) place(along, across float64) Point {
	if o.Upright() {
		return Point{X: float64(o.Area.Min.X) + o.radius + across, Y: float64(o.Area.Max.Y) - o.radius - along}
	}
	return Point{X: float64(o.Area.Min.X) + o.radius + along, Y: float64(o.Area.Min.Y) + o.radius + across}
}

// encloses counts the outline's crossings to the right of the point.
func encloses(outline []Point, p Point) bool {
	inside := false
	for i, a := range outline {
		b := outline[(i+1)%len(outline)]
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)*(b.X-a.X)/(b.Y-a.Y) {
			inside = !inside
		}
	}
	return inside
}
