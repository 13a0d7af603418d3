package table

import (
	"fmt"
	"time"

	"roulette/engine/books"
	"roulette/engine/fair"
	"roulette/engine/rules"
	"roulette/engine/wallet"
)

const (
	// MinRound is the least time from one round's opening to the next on a live table.
	MinRound = 5 * time.Second
	// noMoreBetsFor is how long a table on its timer shows "no more bets" before it spins.
	noMoreBetsFor = 1500 * time.Millisecond
)

// round is where play stands. The books say what is stored; this says what is on show.
type round struct {
	phase        Phase
	since, until time.Time
	openedAt     time.Time
	paused       bool
	tester       *Conn // the console that has the table paused for tests
	pausedBefore bool  // the tests began
	spinsLeft    int
	freshSeal    bool
	owesPractice bool // a practice table has yet to open its shift and seat its player
}

// enter begins a phase that ends by itself after lasts, or waits if that is 0.
func (t *Table) enter(phase Phase, lasts time.Duration) {
	t.phase, t.since, t.until = phase, t.now, time.Time{}
	if lasts > 0 && t.options.Unpaced {
		t.until = t.now
	} else if lasts > 0 {
		t.until = t.now.Add(lasts)
	}
	t.changed()
}

func (t *Table) due() bool { return !t.until.IsZero() && !t.now.Before(t.until) }

func (t *Table) onTimer() bool {
	return t.books().Settings.Pace.Timer && !t.options.Unpaced && !t.paused
}

func seconds(n int) time.Duration { return time.Duration(n) * time.Second }

// advance does everything that is due.
func (t *Table) advance() {
	if t.fault != "" && !t.now.Before(t.retryAt) {
		t.mend()
	}
	if !t.now.Before(t.choresAt) {
		t.chores()
	}
	for moved := true; moved; {
		var err error
		if moved, err = t.step(); err != nil && t.fault == "" {
			t.setFault(err)
		}
	}
}

// step takes the next step that needs no command, if there is one.
func (t *Table) step() (moved bool, err error) {
	switch {
	case t.phase == Spinning && t.due():
		t.land()
	case (t.phase == Landed || t.phase == Cancelled) && t.due():
		t.sweep()
	case t.fault != "":
		return false, nil
	case t.veiled == nil && t.started && t.state.Head.Seq-t.checkpoint >= wallet.CheckpointEvery:
		err = t.write(&books.Entry{Actor: tableActor, Body: &books.Checkpoint{}}, func() { t.checkpoint = t.state.Head.Seq })
	case t.started && len(t.unlogged) > 0:
		err = t.log(tableActor, t.unlogged[0].Topic, t.unlogged[0].Text, func() { t.unlogged = t.unlogged[1:] })
	case t.started && t.paused && !t.books().Paused: // by the last spin, or while the journal was at fault
		err = t.logPause(tableActor, "pause", "Table paused", true, nil)
	case t.phase == Closed:
		return t.prepare()
	case t.phase == Open:
		return t.countDown()
	case t.phase == Reserved && t.onTimer() && t.due():
		err = t.spin(tableActor)
	default:
		return false, nil
	}
	return true, err
}

// prepare takes one of the steps that come before a round opens.
func (t *Table) prepare() (moved bool, err error) {
	b := t.books()
	switch {
	case !t.started:
		err = t.begin()
	case b.Reserved != nil:
		err = t.recover()
	case t.pending != nil && b.Allows(t.pending.settings) == nil:
		err = t.configure()
	case t.owesPractice:
		err = t.openPractice()
	case b.CanPlay() != nil:
		return false, nil
	case b.Seal.Commitment == "" && !b.Settings.RealWheel:
		err = t.drawChain()
	case len(t.cuts) > 0 && len(b.Seal.Cuts) < fair.MaxCuts:
		err = t.cut(t.cuts[0], func() { t.cuts = t.cuts[1:] })
	default:
		t.openedAt = t.now
		t.enter(Open, 0)
	}
	return true, err
}

func (t *Table) drawChain() error {
	chain, err := fair.NewChain(t.options.Entropy)
	if err != nil {
		return fmt.Errorf("no seeds can be drawn: %w", err)
	}
	return t.write(&books.Entry{Actor: tableActor, Body: &books.NewChain{Anchor: chain.Anchor()}}, func() {
		t.chain, t.freshSeal = chain, true
	})
}

// countDown runs the timer, from the first stake until time is up or all are ready.
func (t *Table) countDown() (moved bool, err error) {
	runs := t.onTimer() && t.anyStake()
	switch {
	case runs && (t.due() || t.allReady()):
		return true, t.reserve(tableActor)
	case runs && t.until.IsZero():
		t.enter(Open, seconds(t.books().Settings.Pace.BettingSeconds))
	case !runs && !t.until.IsZero():
		t.enter(Open, 0)
	}
	return false, nil
}

// reserve closes the betting, in one commit for all seats.
func (t *Table) reserve(actor string) error {
	b := t.books()
	body := &books.Reserve{}
	for i := range t.seats {
		number, seat := books.SeatNumber(i+1), &t.seats[i]
		plays, under := b.Settings.Limits.Sift(seat.slip)
		if len(under) > 0 {
			t.handBack(number, plays, underMinimum(under, b))
		}
		if len(plays) > 0 || len(b.Seats[i].Prison) > 0 {
			body.Stakes = append(body.Stakes, books.Stake{Seat: number, Slip: plays})
		}
	}
	if len(body.Stakes) == 0 && actor == tableActor {
		return nil
	}
	err := t.write(&books.Entry{Actor: actor, Body: body}, t.awaitSpin)
	if CodeOf(err) == Unavailable {
		t.enter(Failed, 0)
	}
	return err
}

func (t *Table) awaitSpin() {
	if t.onTimer() && !t.books().Reserved.RealWheel {
		t.enter(Reserved, noMoreBetsFor)
	} else {
		t.enter(Reserved, 0)
	}
}

// spin settles the round. The ball then shows a result that is already final.
func (t *Table) spin(actor string) error {
	before := t.state.Books
	return t.write(&books.Entry{Actor: actor, Body: &books.Settle{Seed: t.seed()}}, func() {
		t.veiled = before
		t.enter(Spinning, seconds(before.Settings.Pace.SpinSeconds))
	})
}

// seed returns the reserved round's server seed; a real wheel has none.
func (t *Table) seed() fair.Seed {
	if r := t.state.Books.Reserved; !r.RealWheel {
		return t.chain.Link(r.Seal.Position)
	}
	return ""
}

func (t *Table) land() {
	t.veiled = nil
	t.show(Landed)
	if t.spinsLeft--; t.spinsLeft == 0 {
		t.paused = true
		t.announce("That was the last spin.")
	}
	t.spinsLeft = max(t.spinsLeft, 0)
}

// show keeps an ended round on the screens.
func (t *Table) show(phase Phase) {
	lasts := seconds(t.books().Settings.Pace.ResultSeconds)
	if !t.books().Practice {
		lasts = max(lasts, t.openedAt.Add(MinRound).Sub(t.now))
	}
	t.enter(phase, lasts)
}

// sweep clears the cloth, so that no chip is ever carried into another round.
func (t *Table) sweep() {
	for i := range t.seats {
		t.seats[i].clear()
	}
	t.enter(Closed, 0)
}

func (t *Table) announce(text string) {
	t.notice = Notice{t.now, text}
	t.changed()
}

func underMinimum(under rules.Slip, b *books.Books) string {
	if len(under) > 1 {
		return fmt.Sprintf("%d bets were under their minimum, and were handed back.", len(under))
	}
	least := b.Settings.Limits.For(under[0].Bet).Min
	return fmt.Sprintf("%s was under its minimum of %s, and was handed back.", under[0].Bet.Title(), b.Settings.Currency.Short(least))
}
