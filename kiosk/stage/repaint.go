package stage

import (
	"image"
	"slices"

	"roulette/kiosk/paint"
)

// repaint makes the canvas show the newest frame, and returns the areas that changed.
func (s *Stage) repaint() []image.Rectangle {
	before, after := s.painted, s.frame
	if before == after || after.Bounds.Empty() {
		return nil
	}
	s.painted = after
	damage := []image.Rectangle{after.Bounds}
	if before == nil || before.Bounds != after.Bounds {
		s.canvas = paint.New(after.Bounds)
	} else if before.Palette == after.Palette {
		damage = differences(before.elements, after.elements, after.Bounds)
	}
	for _, area := range damage {
		paintArea(s.canvas.Within(area), after.elements)
	}
	return damage
}

func paintArea(c paint.Canvas, elements []element) {
	first := 0
	for i, e := range elements {
		if e.opaque && c.Clip.In(e.rect) {
			first = i
		}
	}
	for _, e := range elements[first:] {
		if e.rect.Overlaps(c.Clip) {
			e.draw(c.Within(e.rect))
		}
	}
}

// differences returns areas that cover every element which came, went or changed its place in the order.
func differences(before, after []element, bounds image.Rectangle) []image.Rectangle {
	// Most frames differ in a few elements, so the common ends are not worth hashing.
	for len(before) > 0 && len(after) > 0 && before[0].look == after[0].look {
		before, after = before[1:], after[1:]
	}
	for len(before) > 0 && len(after) > 0 && before[len(before)-1].look == after[len(after)-1].look {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	places := make(map[look]int, len(before))
	for i, e := range before {
		places[e.look] = i
	}
	var damage []image.Rectangle
	kept := make([]bool, len(before))
	next := 0
	for _, e := range after {
		if place, ok := places[e.look]; ok && place >= next {
			kept[place], next = true, place+1
		} else {
			damage = addDamage(damage, e.rect.Intersect(bounds))
		}
	}
	for i, e := range before {
		if !kept[i] {
			damage = addDamage(damage, e.rect.Intersect(bounds))
		}
	}
	return damage
}

// addDamage joins r with each area where one rectangle is no more work than two.
func addDamage(damage []image.Rectangle, r image.Rectangle) []image.Rectangle {
	if r.Empty() {
		return damage
	}
	for i, other := range damage {
		if both := r.Union(other); area(both) <= area(r)+area(other) {
			return addDamage(slices.Delete(damage, i, i+1), both)
		}
	}
	return append(damage, r)
}

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }
