package player

import (
	"roulette/engine/books"
	"roulette/engine/fair"
	"roulette/engine/table"
	"roulette/kiosk/art"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// recomputed works a round out again from its revealed seed. It reports whether
// that seed is the one that was sealed, and gives the pocket that was paid.
func recomputed(r *books.Round) bool {
	return r.Seed.Commitment() == r.Seal.Commitment && r.Seal.Pocket(r.Seed, r.Wheel) == r.Pocket
}

// lastProof says how the last round stands up to checking.
func (v *view) lastProof() (string, paint.Color) {
	switch r, f := v.table.Last, v.f; {
	case v.table.Link.Alarm != "":
		return "does not match ✗", f.Bad
	case r == nil:
		return "none yet", f.Muted
	case r.Status != books.Settled && r.Seed == "":
		return "refunded, no result", f.Muted
	case r.RealWheel:
		return r.Pocket.Call() + " · real wheel", f.Ink
	case !recomputed(r):
		return r.Pocket.Call() + " · does not match ✗", f.Bad
	case r.Status != books.Settled:
		return "void · verified ✓", f.Good
	default:
		return r.Pocket.Call() + " · verified ✓", f.Good
	}
}

func abridged(seed fair.Seed) string {
	if !seed.Valid() {
		return "–"
	}
	return string(seed[:4] + " " + seed[4:8] + " … " + seed[56:60] + " " + seed[60:])
}

// drawProof shows the seal of this round, and whether the last one held.
func (v *view) drawProof() {
	f, r, seal := v.f, v.parts.Proof, v.table.Seal
	art.Panel(f, r, f.Bar.Mix(f.FeltEdge, 0.35), f.Edge)
	r = f.Inset(r, 12)
	title, first, second := "This pocket is already sealed", [2]string{"Commitment", abridged(seal.Commitment)}, [2]string{"Table seed", abridged(seal.TableSeed)}
	switch round := v.table.Last; {
	case v.settings.RealWheel:
		title, first, second = "Real wheel: not provably fair", [2]string{"Number", "keyed in by the croupier"}, [2]string{"Record", "signed, with no seed"}
	case seal.Commitment == "":
		title = "Each pocket is sealed before betting"
	case round != nil && round.Number == v.table.Round && round.Seed != "":
		title, second = "The seal is open", [2]string{"Server seed", abridged(round.Seed)}
	}
	cut := touch.Button{Label: "Cut the seed", Type: theme.Strong, Tap: v.askCut, Disabled: v.settings.RealWheel || !v.seat.Taken() || v.table.Link.Offline}
	switch {
	case v.seat.CutWaiting:
		cut.Detail, cut.Disabled = "waits for next round", true
	case v.table.FreshSeal && !cut.Disabled:
		cut.Detail = "add your own words"
	}
	check := touch.Button{Label: "Check a round", Type: theme.Strong, Disabled: v.table.Last == nil, Tap: func() { v.openCheck(v.table.Last.Number) }}
	if v.parts.Portrait {
		touch.Buttons(f, f.Centred(f.RightGap(&r, 280), 280, theme.Finger), check, cut)
		heading := f.LeftGap(&r, 104)
		style := f.Style(theme.Strong, f.Gold).Sized(13 * f.Unit)
		f.Paragraph(f.Centred(heading, 104, f.Units(len(style.Wrap(title, float64(heading.Dx())))*style.LineHeight())), title, style)
	} else {
		touch.Buttons(f, f.Bottom(&r, theme.Finger), check, cut)
		f.Bottom(&r, 6)
		r = f.Narrow(r, 2)
		f.Text(f.Top(&r, 18), title, f.Style(theme.Label, f.Gold))
		f.Top(&r, 4)
	}
	last, colour := v.lastProof()
	for i, row := range stage.Divide(r, 1, 3, 0) {
		fact := [...][2]string{first, second, {"Last round", last}}[i]
		f.Text(row, fact[0], f.Style(theme.Caption, f.Muted))
		f.Text(row, fact[1], f.Style(theme.Digits, [...]paint.Color{f.Ink, f.Ink, colour}[i]).Sized(13*f.Unit).Righted())
	}
}

func (v *view) askCut() {
	seat := v.seat.Number
	v.prompt.AskText(touch.Question{
		Title: "Cut the seed", Action: "Cut",
		Hint: "Your words are stirred into the table seed, so the house cannot have chosen the pockets to come. They go in the round's public record.",
		Answer: func(words string) error {
			if err := fair.CheckCut(words); err != nil {
				return err
			}
			v.send(table.Cut{Seat: seat, Words: words}, func() {
				v.say("Your cut is in. It counts from now if no chip is on the table, and else from the next round.")
			})
			return nil
		},
	}, fair.MaxCutBytes)
}
