package player

import (
	"image"
	"unicode"

	"roulette/engine/rules"
	"roulette/engine/table"
	"roulette/kiosk/stage"
)

// cursor is the keyboard's place on the cloth and on the racetrack.
type cursor struct {
	bet   rules.Bet
	patch int
	aim   aim // empty unless one of them has the focus
}

var headings = map[stage.Key]image.Point{stage.Left: {X: -1}, stage.Right: {X: 1}, stage.Up: {Y: -1}, stage.Down: {Y: 1}}

// addControls makes the cloth and the racetrack answer to a finger and to keys.
func (v *view) addControls() {
	c := &v.cursor
	if !v.settings.Wheel.Offers(c.bet) {
		c.bet, _ = v.settings.Wheel.Bet(rules.MaskOf(17))
	}
	c.aim = aim{}
	control := stage.Control{Label: "Cloth", Press: v.press, Slide: v.slide, Release: v.release, Key: v.clothKey}
	if v.f.Control(v.parts.Felt, control).Focused {
		c.aim = v.aimAt(v.cloth.Spot(c.bet))
	}
	control.Label, control.Key = "Racetrack", v.trackKey
	if v.f.Control(v.parts.Track, control).Focused {
		patches := v.track.Patches()
		c.patch = (c.patch + len(patches)) % len(patches)
		c.aim = v.aimAt(patches[c.patch].Middle)
	}
}

func (v *view) clothKey(key stage.Key) bool {
	if heading, ok := headings[key]; ok {
		v.cursor.bet = v.cloth.Step(v.cursor.bet, heading)
		return true
	}
	if key == stage.Delete || key == stage.Backspace {
		v.bet(table.Remove{Turn: v.turn(), Bet: v.cursor.bet})
		return true
	}
	return v.placeKey(key)
}

func (v *view) trackKey(key stage.Key) bool {
	heading, ok := headings[key]
	v.cursor.patch += heading.X + heading.Y
	return ok || v.placeKey(key)
}

func (v *view) placeKey(key stage.Key) bool {
	if key != stage.Enter && key != ' ' {
		return false
	}
	v.place(v.turn(), v.cursor.aim)
	return true
}

// keyHelp lists the keys for the menu.
const keyHelp = "Arrows move over the cloth, Enter places a chip and Delete takes a stack off. 1 to 8 choose a chip.\n" +
	"U undo, C clear, R rebet, D double, S spin or ready, M menu. Tab reaches everything else."

func (v *view) shortcut(key stage.Key) bool {
	if nth := int(key - '1'); nth >= 0 && nth < len(v.settings.Chips) {
		v.chip = nth
		return true
	}
	letter := unicode.ToUpper(rune(key))
	for _, button := range v.actions() {
		if letter == rune(button.Label[0]) {
			button.Tap()
			return true
		}
	}
	if letter == 'S' {
		v.ready()
	}
	return letter == 'S'
}
