package console

import (
	"fmt"
	"image"
	"strings"
	"time"

	"roulette/engine/table"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// secondTap is how long "spin" waits after taking the place of "no more bets",
// so that a double tap cannot do both and leave no moment for a void.
const secondTap = 600 * time.Millisecond

func (p *tablePage) drawCalls(f *stage.Frame, main, others image.Rectangle) {
	s, call := p.seen, p.nextCall()
	if ready := s.Since.Add(secondTap); s.Phase == table.Reserved && p.feed.Now(f).Before(ready) {
		call.Tap = nil
		p.feed.WakeAt(f, ready)
	}
	call.Kind, call.Type, call.Disabled = touch.Primary, theme.Call, call.Tap == nil
	call.Name, call.Label = call.Label, strings.ToUpper(call.Label)
	call.Draw(f, main)

	first := touch.Button{Label: "Pause", Icon: touch.IconPause, Disabled: s.Phase == table.Closed, Tap: p.sending(table.Pause{})}
	second := touch.Button{Label: "Void round", Kind: touch.Danger, Disabled: s.Phase != table.Reserved, Tap: p.void}
	switch {
	case s.Phase == table.Reserved && s.Settings.RealWheel:
		first = touch.Button{Label: "No spin", Icon: touch.IconRepeat, Tap: p.sending(table.NoSpin{Round: s.Round})}
	case s.Paused:
		first = touch.Button{Label: "Resume", Icon: touch.IconPlay, Chosen: true, Tap: p.sending(table.Pause{Resume: true})}
	}
	if s.Desk.Correctable && s.Phase != table.Reserved {
		second = touch.Button{Label: "Correct", Detail: s.Last.Pocket.Call(), Kind: touch.Danger, Tap: p.correct}
	}
	touch.Buttons(f, others, first, second)
}

// nextCall is the one thing that moves the game on. Without a Tap it only says what is happening.
func (p *tablePage) nextCall() touch.Button {
	s := p.seen
	switch {
	case s.Desk.Unreconciled:
		return touch.Button{Label: "Reconcile the seats", Tap: p.reconcile}
	case s.Fault != "":
		return touch.Button{Label: "Play is stopped"}
	case s.Desk.Shift == nil:
		return touch.Button{Label: "Open a shift", Tap: p.openShift}
	case s.Phase == table.Open && s.Paused:
		return touch.Button{Label: "Paused"}
	case s.Phase == table.Open:
		return touch.Button{Label: "No more bets", Tap: p.sending(table.NoMoreBets{Round: s.Round})}
	case s.Phase == table.Reserved && s.Settings.RealWheel:
		return touch.Button{Label: "Key the number", Tap: p.keyNumber}
	case s.Phase == table.Reserved:
		return touch.Button{Label: "Spin", Tap: p.sending(table.Spin{Round: s.Round})}
	case s.Phase == table.Spinning:
		return touch.Button{Label: "The ball is running"}
	case s.Phase == table.Landed:
		return touch.Button{Label: s.Last.Pocket.Call()}
	}
	return touch.Button{Label: "Next round"}
}

func (p *tablePage) void() {
	s := p.seen
	// On its timer the table would spin before anyone could type a reason.
	if s.Settings.Pace.Timer && !s.Paused && !s.Settings.RealWheel {
		p.send(table.Pause{}, nil)
	}
	p.approve(approval{
		title:   fmt.Sprintf("Void round %d", s.Round),
		hint:    fmt.Sprintf("Stakes of %s go back to their seats. Give the reason, which stays on record.", p.currency().Format(s.Desk.Staked)),
		reasons: []string{"Disputed bet", "Equipment fault", "Called too early"},
		command: func(reason string) table.Command { return table.Void{Round: s.Round, Reason: reason} },
	})
}
