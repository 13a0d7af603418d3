package player

import (
	"image"
	"time"

	"roulette/engine/rules"
	"roulette/engine/table"
	"roulette/kiosk/paint"
	"roulette/kiosk/sound"
	"roulette/kiosk/stage"
)

// A finger skids as it taps. It is taken to slide on purpose only once it has
// gone far, or has stayed down and gone a little way. Distances are in units.
const (
	skid      = 26
	wobble    = 6
	quickTap  = 250 * time.Millisecond
	afterglow = 700 * time.Millisecond // how long a bet's numbers stay lit once it is placed
)

// hand is the finger on the cloth or the racetrack.
type hand struct {
	down     bool
	turn     table.Turn // as the finger came down, so that a chip held too long is late
	from, at paint.Point
	since    time.Time
	sliding  bool
	stack    rules.Bet // the player's own stack that the finger came down on
	carrying bool      // that stack has been taken off its spot

	placed aim
	fades  time.Time
}

// aim is the bet that a finger or the keyboard points at.
type aim struct {
	rules.Call
	at     paint.Point
	sector string // of the racetrack
}

// bet is the one position that the aim means, or none for a call bet.
func (a aim) bet() rules.Bet {
	if len(a.Pieces) == 1 {
		return a.Pieces[0]
	}
	return rules.Bet{}
}

func (v *view) aimAt(at paint.Point) aim {
	if bet, ok := v.cloth.Hit(at); ok {
		return aim{Call: bet.Call(), at: v.cloth.Spot(bet)}
	}
	if patch, ok := v.track.Hit(at); ok {
		return aim{patch.Call(v.settings.Wheel, v.neighbours), patch.Middle, patch.Sector}
	}
	return aim{}
}

// aim returns what the finger or the keyboard's cursor points at now.
func (v *view) aim() aim {
	switch h := &v.hand; {
	case !v.table.Betting():
		return aim{}
	case !h.down:
		return v.cursor.aim
	case h.sliding:
		return v.aimAt(h.at)
	default:
		return v.aimAt(h.from)
	}
}

func pixel(at image.Point) paint.Point { return paint.Pt(float64(at.X)+0.5, float64(at.Y)+0.5) }

func (v *view) press(at image.Point) {
	target := v.aimAt(pixel(at))
	if !v.table.Betting() {
		if v.hand = (hand{}); target.bet() != (rules.Bet{}) {
			title, _ := v.standstill()
			v.refuse(title + ": that chip was not placed.")
		}
		return
	}
	v.hand = hand{down: true, turn: v.turn(), from: pixel(at), at: pixel(at)}
	if bet := target.bet(); v.seat.Slip.On(bet) > 0 && target.at.Sub(pixel(at)).Len() < 1.3*v.cloth.ChipRadius(bet) {
		v.hand.stack = bet
	}
}

func (v *view) slide(to image.Point) {
	v.hand.at = pixel(to)
	v.followFinger()
}

// followFinger also runs on each frame, since a finger that rests turns from tapping to sliding.
func (v *view) followFinger() {
	h := &v.hand
	if !h.down {
		return
	}
	if h.since.IsZero() {
		h.since = v.f.Now
	}
	reach := float64(wobble)
	if held := h.since.Add(quickTap); v.f.Now.Before(held) {
		reach = skid
		v.f.WakeAt(held)
	}
	h.sliding = h.sliding || h.at.Sub(h.from).Len() > reach*v.f.Unit
	h.carrying = h.carrying || h.sliding && h.stack != rules.Bet{} && v.aimAt(h.at).bet() != h.stack
}

func (v *view) release(at image.Point) {
	v.slide(at)
	h := v.hand
	v.hand = hand{}
	if !h.down || at == stage.Nowhere && !h.carrying {
		return
	}
	target := v.aimAt(h.from)
	if h.sliding {
		target = v.aimAt(h.at)
	}
	switch to := target.bet(); {
	case !h.carrying && target.Pieces != nil:
		v.place(h.turn, target)
	case !h.carrying, to == h.stack:
	case to == rules.Bet{}:
		v.bet(table.Remove{Turn: h.turn, Bet: h.stack})
	default:
		v.bet(table.Move{Turn: h.turn, From: h.stack, To: to})
	}
}

func (v *view) place(turn table.Turn, target aim) {
	v.hand.placed, v.hand.fades = target, time.Time{}
	v.bet(table.Place{Turn: turn, Chips: target.Slip(v.chipValue())})
}

// bet sends a command that changes the chips on the cloth.
func (v *view) bet(command table.Command) {
	v.send(command, func() {
		v.notices.clear()
		v.sound(sound.Chip)
	})
}

// lit is the aim whose numbers shine: the present one, or the one just placed.
func (v *view) lit() aim {
	h := &v.hand
	if target := v.aim(); target.Pieces != nil || h.placed.Pieces == nil || !v.table.Betting() {
		return target
	}
	if h.fades.IsZero() {
		h.fades = v.f.Now.Add(afterglow)
	}
	if v.f.Now.Before(h.fades) {
		v.f.WakeAt(h.fades)
	} else {
		h.placed = aim{}
	}
	return h.placed
}
