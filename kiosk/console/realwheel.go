package console

import (
	"fmt"
	"image"
	"strings"

	"roulette/engine/books"
	"roulette/engine/rules"
	"roulette/engine/table"
	"roulette/kiosk/art"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

func (c *Console) keyNumber() {
	round := c.seen.Round
	c.askPocket("Where did the ball land?", func(first, second rules.Pocket) {
		c.send(table.KeyNumber{Round: round, First: first, Second: second}, nil)
	})
}

// askPocket takes a number twice, from a board and then from the keypad, so
// that neither a double tap nor the same slip of the finger can confirm it.
func (c *Console) askPocket(title string, keyed func(first, second rules.Pocket)) {
	wheel := c.seen.Settings.Wheel
	again := func(first rules.Pocket) {
		c.dismiss()
		c.prompt.AskNumber(touch.Question{
			Title: "The number again", Hint: "Look at the wheel once more, and key it in.", Verbatim: true, Action: "Confirm",
			Answer: func(text string) error {
				second, err := wheel.ParsePocket(text)
				if err == nil {
					keyed(first, second)
				}
				return err
			},
		}, 2, 0)
	}
	c.dialog = func(f *stage.Frame) {
		rows := stage.Divide(touch.Dialog(f, title, 660, 640, c.dismiss), 1, 7, f.Px(8))
		zeros := []rules.Pocket{0, rules.DoubleZero}[:wheel.Size()-36]
		for i, cell := range stage.Divide(rows[0], len(zeros), 1, f.Px(8)) {
			drawPocketKey(f, cell, zeros[i], again)
		}
		for i, cell := range stage.Divide(rows[1].Union(rows[6]), 6, 6, f.Px(8)) {
			drawPocketKey(f, cell, rules.Pocket(i+1), again)
		}
	}
}

func drawPocketKey(f *stage.Frame, r image.Rectangle, pocket rules.Pocket, choose func(rules.Pocket)) {
	state, face := f.Control(r, stage.Control{Label: pocket.Call(), Tap: func() { choose(pocket) }}), art.PocketColour(f.Palette, pocket)
	if state.Pressed {
		face = face.Lighter(0.25)
	}
	f.Box(r, theme.Radius, face, face.Lighter(0.18))
	touch.FocusRing(f, r, state)
	f.Text(r, pocket.String(), f.Style(theme.Figure, f.Ink).Centred())
}

func drawNumber(f *stage.Frame, r image.Rectangle, pocket rules.Pocket) {
	type numberKey rules.Pocket
	f.Draw(r, numberKey(pocket), func(c paint.Canvas) {
		art.Number(c, paint.Centre(r), float64(min(r.Dx(), r.Dy()))/2-1, pocket, f.Palette)
	})
}

func (c *Console) correct() {
	last := c.seen.Last
	c.askPocket(fmt.Sprintf("Round %d's true number", last.Number), func(first, second rules.Pocket) {
		if first != second {
			c.toast.Warn(fmt.Sprintf("%s and %s differ. Nothing was changed.", first, second))
			return
		}
		c.approve(approval{
			title: fmt.Sprintf("Correct %s to %s", last.Pocket.Call(), first.Call()),
			hint: "Give the reason. The round is reversed and paid again. No seat goes below zero: " +
				"the house bears any winnings that were already cashed out.",
			reasons: []string{"Keyed the wrong number", "Misread the wheel"},
			command: func(reason string) table.Command {
				return table.Correct{Round: last.Number, Pocket: first, Reason: reason}
			},
			done: func(reply table.Reply) { c.showUnsettled(reply.Rounds[0]) },
		})
	})
}

// showUnsettled tells of the money that a correction could not move.
func (c *Console) showUnsettled(round *books.Round) {
	var lines []string
	for _, play := range round.Plays {
		if amount := c.currency().Format(play.Unsettled.Abs()); play.Unsettled < 0 {
			lines = append(lines, fmt.Sprintf("Seat %d had already cashed out %s of its winnings. The house bears that.", play.Seat, amount))
		} else if play.Unsettled > 0 {
			lines = append(lines, fmt.Sprintf("The player who left seat %d is owed %s. Pay it by an adjustment and a cash-out.", play.Seat, amount))
		}
	}
	if lines != nil {
		c.tell("Corrected, with money unsettled", strings.Join(lines, "\n\n"))
	}
}
