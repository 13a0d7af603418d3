package player

import (
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/boombuler/barcode"
	"github.com/boombuler/barcode/qr"

	"roulette/engine/books"
	"roulette/engine/fair"
	"roulette/engine/rules"
	"roulette/engine/table"
	"roulette/kiosk/paint"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// check walks through one round's proof, and hands its signed record to a phone.
type check struct {
	number  books.RoundNumber
	receipt bool // the seat's own record, with its bets, in place of the round's
	asked   table.Recall
	round   *books.Round
	report  fair.Report
	code    barcode.Barcode // nil if the record is too long for one
	problem string
}

func (s *Screen) openCheck(number books.RoundNumber) { s.dialog = (&check{number: number}).draw }

func (c *check) draw(v *view) {
	f := v.f
	c.recall(v)
	height := 688.0
	if v.parts.Portrait {
		height = 1248
	}
	r := v.drawDialog("Check round "+v.table.Epoch.Label(int64(c.number)), 1200, height)
	c.drawTurner(v, f.BottomGap(&r, theme.Finger))
	if c.round == nil {
		touch.Empty(f, r, touch.IconShield, c.problem)
		return
	}
	if v.parts.Portrait {
		c.drawCode(v, f.BottomGap(&r, 540))
	} else {
		c.drawCode(v, f.RightGap(&r, 440))
		f.Right(&r, theme.Pad)
	}
	c.drawVerdict(v, f.TopGap(&r, 52))
	f.Top(&r, theme.Gap)
	for i, step := range c.steps() {
		number := f.Centred(image.Rect(r.Min.X, r.Min.Y, r.Min.X+f.Px(26), r.Min.Y+f.Px(26)), 24, 24)
		f.Box(number, 12, f.Gold, paint.Color{})
		f.Text(number, strconv.Itoa(i+1), f.Style(theme.Digits, f.OnGold).Centred())
		words := r
		f.Left(&words, 38)
		f.Top(&words, 2)
		touch.Note(f, &words, step.says, f.Style(theme.Body, f.Ink))
		words.Min.Y -= f.Px(theme.Gap)
		if step.shows != "" {
			f.Text(f.Top(&words, 24), step.shows, f.Style(theme.Digits, f.Gold).Sized(14*f.Unit))
		}
		r.Min.Y = words.Min.Y + f.Px(22)
	}
}

func (c *check) recall(v *view) {
	query := table.Recall{Round: c.number}
	if c.receipt {
		query.Seat = v.seat.Number
	}
	if query == c.asked {
		return
	}
	if c.asked = query; c.round != nil && c.round.Number != c.number {
		c.round, c.problem = nil, ""
	}
	signer := v.table.Signer
	v.feed.Send(query, func(reply table.Reply, err error) {
		if query != c.asked {
			return
		}
		if c.round = nil; err == nil {
			c.report, err = fair.CheckRecord(reply.Record)
		}
		if err != nil {
			c.problem = touch.Sentence(err)
			return
		}
		c.report.Pin(signer)
		c.round = reply.Rounds[0]
		c.code, _ = qr.Encode(string(reply.Record), qr.L, qr.Unicode)
	})
}

func (c *check) drawTurner(v *view, r image.Rectangle) {
	f := v.f
	var back, next func()
	if c.number > 1 {
		back = func() { c.number-- }
	}
	if last := v.table.Last; last != nil && c.number < last.Number {
		next = func() { c.number++ }
	}
	touch.Turner(f, r, "", back, next)
	touch.Button{Label: "Another round", Icon: touch.IconSearch, Tap: func() {
		v.prompt.AskNumber(touch.Question{Title: "Round number", Action: "Check", Answer: func(text string) error {
			n, err := strconv.ParseInt(text, 10, 64)
			if err != nil || n < 1 {
				return errors.New("rounds are numbered from 1")
			}
			c.number = books.RoundNumber(n)
			return nil
		}}, 10, 0)
	}}.Draw(f, f.Centred(r, 220, theme.Finger))
}

func (c *check) drawVerdict(v *view, r image.Rectangle) {
	f, round := v.f, c.round
	text, colour := "Verified: the seeds give "+round.Pocket.Call()+" ✓", f.Good
	switch verdict := c.report.Verdict(); {
	case verdict == fair.Mismatch, round.Seed != "" && (verdict != fair.Matches || !c.report.Signed() || !recomputed(round)):
		text, colour = "This round does not match its record ✗ Call the croupier", f.Bad
	case round.RealWheel:
		text, colour = "Real wheel: not provably fair", f.Warn
	case round.Seed == "":
		text, colour = "Refunded: there is no result to check", f.Warn
	case round.Status == books.Voided:
		text = "Void, stakes returned. It would have been " + round.Pocket.Call() + " ✓"
	}
	f.Box(r, theme.Radius, f.Bar.Mix(colour, 0.14), colour.Fade(0.6))
	f.Text(f.Narrow(r, theme.Pad), text, f.Style(theme.Heading, colour))
}

// step is one sentence of a proof, and the value that it speaks of.
type step struct{ says, shows string }

// steps are worked out here from the seeds; none is taken on the table's word.
func (c *check) steps() []step {
	r := c.round
	switch {
	case r.RealWheel && r.Status == books.Settled:
		return []step{
			{"The croupier spun a real wheel and keyed in the number. No seed chose it, so no sum can check it.", r.Pocket.Call()},
			{"The table signed its record of the round. That proves only what the table wrote down.", ""},
		}
	case r.Seed == "":
		return []step{{"The round ended with no spin, and every stake was returned. " + touch.Punctuate(r.Reason), ""}}
	}
	size := r.Wheel.Size()
	worked := fair.Steps(string(r.Seed), string(r.Seal.TableSeed), 0, size)
	cuts := "The table seed was on show too. No one cut it for this round."
	if len(r.Seal.Cuts) > 0 {
		cuts = "The table seed was on show too, cut with “" + strings.Join(r.Seal.Cuts, "”, “") + "”."
	}
	pocket := fmt.Sprintf("%.10f × %d = %.4f → %d", worked.Float, size, worked.Float*float64(size), worked.Index)
	if rules.Pocket(worked.Index) == rules.DoubleZero {
		pocket += ", which stands for 00"
	}
	return []step{
		{"Before the first chip, the table showed this commitment to a secret seed.", string(r.Seal.Commitment)},
		{"After the spin it revealed that seed. Its SHA-256 must be the commitment.", string(r.Seed)},
		{cuts, string(r.Seal.TableSeed)},
		{"HMAC-SHA256 mixes the two seeds into one digest.", worked.Digest.String()},
		{"The digest's first eight characters make a fraction between 0 and 1.", fmt.Sprintf("%08x = %d, and ÷ 4294967296 = %.10f", worked.U, worked.U, worked.Float)},
		{fmt.Sprintf("Times %d pockets and rounded down, that is the number.", size), pocket},
	}
}

func (c *check) drawCode(v *view, r image.Rectangle) {
	f, code := v.f, c.code
	touch.Choice(f, f.BottomGap(&r, theme.Finger), c.receipt, func(receipt bool) { c.receipt = receipt },
		touch.Option[bool]{Label: "The round"}, touch.Option[bool]{Label: "With my bets", Value: true})
	f.Text(f.Bottom(&r, 26), "Scan the signed record, and check it with roulette-verify.", f.Style(theme.Caption, f.Muted).Centred())
	if code == nil {
		touch.Empty(f, r, touch.IconWarning, "So many bets do not fit in one code. The croupier can export your receipt.")
		return
	}
	// Whole pixels to a module, and a white margin, or no camera can read it.
	const margin = 4
	modules := code.Bounds().Dx()
	scale := min(r.Dx(), r.Dy()) / (modules + 2*margin)
	side := min(r.Dx(), r.Dy())
	paper := f.Centred(r, f.Units(side), f.Units(side))
	corner := paper.Min.Add(paper.Size().Sub(image.Pt(scale, scale).Mul(modules)).Div(2))
	f.Draw(paper, code, func(canvas paint.Canvas) {
		canvas.Box(paper, 6*f.Unit, paint.Hex(0xffffff))
		for y := range modules {
			for x := range modules {
				if red, _, _, _ := code.At(x, y).RGBA(); red == 0 {
					canvas.Fill(image.Rect(0, 0, scale, scale).Add(corner).Add(image.Pt(x, y).Mul(scale)), paint.Hex(0x000000))
				}
			}
		}
	})
}
