package player

import (
	"roulette/engine/spin"
	"roulette/engine/table"
	"roulette/kiosk/art"
	"roulette/kiosk/sound"
)

// heard is where the round stood on the last frame, so that each change sounds once.
type heard struct {
	phase           table.Phase
	seconds, knocks int
}

func (s *Screen) sound(cue sound.Cue) { s.play(cue, s.comfort.volume) }

// listen sounds whatever has happened since the last frame.
func (v *view) listen() {
	before, now := v.heard, heard{phase: v.table.Phase, seconds: art.SecondsLeft(v.f, v.table, v.now)}
	if now.phase == table.Spinning && !v.comfort.reducedMotion {
		now.knocks = spin.Knocks(spin.Progress(v.table.Since, v.table.Until, v.now))
	}
	v.heard = now
	switch {
	case before.phase == "":
	case now.phase != before.phase:
		v.callPhase(before.phase)
	case now.knocks > before.knocks:
		v.sound(sound.Knock)
	case now.seconds != before.seconds && now.seconds > 0 && now.seconds <= art.Hurry:
		v.sound(sound.Tick)
	}
}

func (v *view) callPhase(before table.Phase) {
	switch round := v.landed(); {
	case v.table.Phase == table.Open:
		v.notices.forgetRefusal()
		v.sound(sound.PlaceBets)
	case v.table.Phase == table.Reserved:
		v.sound(sound.NoMoreBets)
	case v.table.Phase == table.Spinning:
		if before != table.Reserved { // it went by between two frames
			v.sound(sound.NoMoreBets)
		}
		v.sound(sound.Roll)
	case round != nil:
		cue := sound.Landed
		if play := partOf(v.seat, round); play != nil && gained(play) {
			cue = sound.Win
		}
		v.sound(cue)
	}
}
