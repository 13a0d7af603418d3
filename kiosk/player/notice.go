package player

import (
	"fmt"
	"image"
	"time"

	"roulette/engine/books"
	"roulette/engine/table"
	"roulette/kiosk/sound"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// How long a message stays, unless a chip is placed first.
const (
	replyLasts = 6 * time.Second
	newsLasts  = 30 * time.Second // from the table, to a player who may be looking away
	newsStale  = 10 * time.Minute // a screen that joins later than this is not told
)

// message is one line for the player.
type message struct {
	text    string
	warning bool
}

// notices is the message on show, and which of the table's have had their turn.
type notices struct {
	message
	lasts     time.Duration
	until     time.Time
	tableSeen time.Time
	seatSeen  map[books.SeatNumber]time.Time
}

func (n *notices) show(m message, lasts time.Duration) {
	n.message, n.lasts, n.until = m, lasts, time.Time{}
}

func (n *notices) clear() { n.message = message{} }

func (s *Screen) say(text string) { s.notices.show(message{text: text}, replyLasts) }

func (s *Screen) refuse(why string) {
	s.hand.placed = aim{}
	s.notices.show(message{why, true}, replyLasts)
	s.sound(sound.Refusal)
}

// passing returns the refusal or news that is on show, if any.
func (v *view) passing() message {
	n := &v.notices
	if news := v.table.Notice; news.At.After(n.tableSeen) && v.now.Sub(news.At) < newsStale {
		n.tableSeen = news.At
		n.show(message{news.Text, true}, newsLasts)
	}
	if news := v.seat.Notice; news.At.After(n.seatSeen[v.seat.Number]) && v.now.Sub(news.At) < newsStale {
		n.seatSeen[v.seat.Number] = news.At
		n.show(message{news.Text, true}, newsLasts)
	}
	if n.until.IsZero() {
		n.until = v.f.Now.Add(n.lasts)
	}
	if n.text != "" && v.f.Now.Before(n.until) {
		v.f.WakeAt(n.until)
		return n.message
	}
	return message{}
}

// standing returns what the player should know for as long as it is true.
func (v *view) standing() message {
	_, under := v.settings.Limits.Sift(v.seat.Slip)
	switch seat := v.seat; {
	case seat.Summons == table.WantsCashOut:
		return message{text: "The croupier has been asked to cash you out."}
	case seat.Summons == table.WantsHelp:
		return message{text: "The croupier has been called."}
	case !v.table.Betting():
		return message{}
	case len(seat.Unconfirmed) > 0:
		return message{text: "Pale chips are waiting for the table to confirm them."}
	case len(under) > 0:
		least := v.settings.Limits.For(under[0].Bet).Min
		return message{fmt.Sprintf("%s needs at least %s, or it will be handed back.", under[0].Bet.Title(), v.money.Short(least)), true}
	case len(seat.Prison) > 0:
		return message{text: v.money.Format(seat.Prison.Total()) + " is in prison: it comes back if its bet wins this spin."}
	case !seat.Taken() && v.table.Practice:
		return message{text: "To play, take some play credits from the menu."}
	case seat.Balance < v.settings.Chips[0] && v.table.Practice:
		return message{text: "You are out of play credits. There are more in the menu."}
	case seat.Balance < v.settings.Chips[0]:
		return message{text: "To play, ask the croupier to buy in. The rules and odds are in the menu."}
	case seat.Ready:
		return message{text: "You are ready. Changing a chip takes that back."}
	}
	return message{}
}

// drawNotice fills the line between the racetrack and the cloth.
func (v *view) drawNotice() {
	m := v.passing()
	if alarm := v.table.Link.Alarm; alarm != "" {
		m = message{"Stop and call the croupier. " + touch.Punctuate(alarm), true}
	} else if m.text == "" || v.table.Phase == table.Cancelled { // the banner is already telling of a void
		m = v.standing()
	}
	if m.text == "" && v.table.Betting() && len(v.seat.Slip) == 0 && v.seat.Last == nil {
		v.f.Text(v.parts.Notice, "Touch a number, a line or a corner to place a chip", v.f.Style(theme.Body, v.f.Muted).Centred())
	}
	v.drawMessage(v.parts.Notice, m)
}

// drawMessage centres a message in r. One that needs more lines grows upward, away from the cloth.
func (v *view) drawMessage(r image.Rectangle, m message) {
	const icon, chrome = 18, 18 + theme.Gap + 2*theme.Pad
	if m.text == "" {
		return
	}
	f := v.f
	style, sign, colour := f.Style(theme.Strong, f.Ink), touch.IconInfo, f.Good
	if m.warning {
		sign, colour = touch.IconWarning, f.Warn
	}
	r = f.Centred(r, style.Width(m.text)/f.Unit+chrome+4, 32)
	lines := style.Wrap(m.text, float64(r.Dx()-f.Px(chrome)+2))
	lines = lines[:min(len(lines), 4)]
	r.Min.Y -= (len(lines) - 1) * style.LineHeight()
	f.Box(r, theme.Pad, f.Bar.Mix(colour, 0.14), colour)
	r = f.Narrow(r, theme.Pad)
	sign.Draw(f, f.LeftGap(&r, icon), colour)
	r = f.Centred(r, f.Units(r.Dx()), f.Units(len(lines)*style.LineHeight()))
	r.Max.X += f.Px(4)
	f.Paragraph(r, m.text, style)
}

// forgetRefusal drops a reply that belongs to the round before. News stays.
func (n *notices) forgetRefusal() {
	if n.lasts == replyLasts {
		n.clear()
	}
}
