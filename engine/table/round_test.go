package table_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/engine/table"
	"roulette/engine/wallet"
)

// coverAll stakes €1 on every number, so that the seat gets €36 back whatever comes.
func (r *room) coverAll(seat books.SeatNumber) {
	var slip rules.Slip
	for _, bet := range rules.European.Bets()[:37] {
		slip = append(slip, rules.Wager{Bet: bet, Amount: 100})
	}
	r.send(r.player, table.Place{Turn: r.turn(seat), Chips: slip})
}

func TestResultStaysHiddenUntilTheBallLands(t *testing.T) {
	r := newRoom(t, nil)
	sealed := r.look().Seal
	r.coverAll(1)
	round := r.reserve()
	before, err := json.Marshal(r.view(r.console))
	r.must(err)

	r.staff(table.Spin{Round: round})
	spinning := r.view(r.console)
	during, err := json.Marshal(spinning)
	r.must(err)
	r.has(1, 46_300)
	if spinning.Phase != table.Spinning || spinning.Last != nil || len(spinning.History) != 0 || spinning.Desk.Meters.Won != 0 {
		t.Fatalf("the result shows while the ball runs: %s", during)
	}
	r.refuses(r.console, table.Recall{Round: round}, table.Refused, "not been played")
	r.refuses(r.console, table.Cash{Movement: books.CashOut, Seat: 1, Amount: 46_301}, table.Refused, "has only €463.00")

	r.pass(7 * time.Second)
	r.has(1, 49_900)
	last := r.look().Last
	if last.Pocket != spinning.Ball || r.look().History[0] != last.Pocket {
		t.Fatalf("the ball ran to %s, but %s was paid", spinning.Ball, last.Pocket)
	}
	if last.Seed.Commitment() != sealed.Commitment || sealed.Pocket(last.Seed, rules.European) != last.Pocket {
		t.Fatal("the pocket is not the one that was sealed before the first chip")
	}
	if strings.Contains(string(before)+string(during), string(last.Seed)) {
		t.Fatal("the seed was public before the ball landed")
	}
	r.pass(4 * time.Second)
	if next := r.look(); next.Phase != table.Open || next.Round != 2 || next.Seal.Commitment != last.Seed || len(next.Seat(1).Slip) != 0 {
		t.Fatalf("the next round is %+v", next)
	}
}

func TestLateChipsAreRefusedAndNeverCarriedOver(t *testing.T) {
	r := newRoom(t, realWheel(rules.NoZeroRule))
	r.bet(1, "17", 100)
	late := r.chip(1, "17", 100)
	r.staff(table.KeyNumber{Round: r.reserve(), First: 5, Second: 5})
	r.refuses(r.player, late, table.Late, "no more bets")
	r.refuses(r.player, r.chip(1, "17", 100), table.Late, "no more bets")
	r.pass(table.MinRound)
	r.refuses(r.player, late, table.Late, "too late for round 1")
	r.comes(17)
	r.has(1, 49_900)
}

func TestTimerRunsFromTheFirstChip(t *testing.T) {
	r := newRoom(t, func(s *settings.Settings) { s.Pace.Timer = true })
	r.pass(time.Minute)
	r.isIn(table.Open)
	r.bet(1, "red", 100)
	r.pass(29 * time.Second)
	r.staff(table.Pause{})
	r.pass(time.Minute)
	r.refuses(r.player, r.chip(1, "red", 100), table.Late, "paused")
	r.staff(table.Pause{Resume: true})
	r.pass(29 * time.Second)
	late := r.chip(2, "red", 100)
	r.pass(time.Second)
	r.refuses(r.player, late, table.Late, "no more bets")
	r.pass(2 * time.Second)
	r.isIn(table.Spinning)
}

func TestReadyWaitsForEveryoneWhoCouldBet(t *testing.T) {
	r := newRoom(t, func(s *settings.Settings) { s.Pace.Timer = true })
	r.refuses(r.player, table.Ready{Turn: r.turn(1)}, table.Refused, "place a chip")
	r.bet(1, "red", 100)
	r.send(r.player, table.Ready{Turn: r.turn(1)})
	r.isIn(table.Open)
	r.send(r.player, table.Ready{Turn: r.turn(2)})
	r.isIn(table.Reserved)
}

func TestLiveRoundTakesFiveSeconds(t *testing.T) {
	r := newRoom(t, func(s *settings.Settings) { s.RealWheel, s.Pace.ResultSeconds = true, 1 })
	r.staff(table.KeyNumber{Round: r.reserve(), First: 1, Second: 1})
	r.pass(table.MinRound - time.Millisecond)
	r.isIn(table.Landed)
	r.pass(time.Millisecond)
	r.isIn(table.Open)
}

func TestLastThreeSpins(t *testing.T) {
	r := newRoom(t, realWheel(rules.NoZeroRule))
	r.staff(table.LastSpins{})
	for left := 3; left > 0; left-- {
		if s := r.look(); s.SpinsLeft != left || s.Paused {
			t.Fatalf("%d spins left and paused %v, want %d", s.SpinsLeft, s.Paused, left)
		}
		r.comes(1)
	}
	r.refuses(r.console, table.NoMoreBets{Round: 4}, table.Refused, "paused")
}

func TestVoidRefundsOnceAndRevealsTheSeed(t *testing.T) {
	r := newRoom(t, nil)
	r.bet(1, "voisins", 100)
	r.refuses(r.console, table.Void{Round: 1, Reason: "early"}, table.Late, "still open")
	void := table.Void{Round: r.reserve(), Reason: "a dropped drink"}
	r.staff(void)
	r.refuses(r.console, void, table.Late, "already ended")
	r.refuses(r.console, table.Spin{Round: 1}, table.Late, "already ended")
	r.crash()
	r.has(1, 50_000)
	if s := r.look(); s.Last.Status != books.Voided || s.Last.Seed.Commitment() != s.Last.Seal.Commitment || len(s.History) != 0 {
		t.Fatalf("the voided round is %+v", s.Last)
	}
}

func TestVoidRacingASpinEndsTheRoundOnce(t *testing.T) {
	r := newRoom(t, nil)
	for range 20 {
		balance := r.look().Seat(1).Balance
		r.coverAll(1)
		round, answers := r.reserve(), make(chan error)
		for _, command := range []table.Command{table.Spin{Round: round}, table.Void{Round: round, Reason: "a race"}} {
			go func() { _, err := table.Send(t.Context(), r.console, command); answers <- err }()
		}
		if first, second := <-answers, <-answers; (first == nil) == (second == nil) {
			t.Fatalf("exactly one must win: %v, %v", first, second)
		}
		r.pass(7 * time.Second)
		r.has(1, balance-map[books.Status]money.Amount{books.Settled: 100}[r.look().Last.Status])
		r.pass(5 * time.Second)
	}
}

func TestFailedReserveCanBeTriedAgain(t *testing.T) {
	r := newRoom(t, nil)
	r.bet(1, "17", 100)
	ticket := r.look().Ticket()
	r.breakDisk(fullDisk)
	r.refuses(r.console, table.NoMoreBets{Round: 1}, table.Unavailable, "cannot be written")
	r.isIn(table.Failed)
	r.refuses(r.console, table.Spin{Round: 1}, table.Unavailable, "cannot be written")
	r.refuses(r.player, r.chip(2, "17", 100), table.Unavailable, "no bets")
	r.mendDisk()
	if s := r.look(); !s.Betting() || s.Ticket() != ticket || s.Seat(1).Balance != 50_000 || s.Seat(1).Slip.Total() != 100 {
		t.Fatalf("after the disk was mended: %+v", s)
	}
	r.staff(table.Spin{Round: r.reserve()})
}

func TestSettleInDoubtIsRetriedAndNeverVoided(t *testing.T) {
	lost := errors.New("no answer")
	for name, commit := range map[string]commitFunc{
		"stored":     func(w *wallet.Wallet, write *wallet.Write) error { return errors.Join(w.Commit(write), lost) },
		"not stored": func(*wallet.Wallet, *wallet.Write) error { return lost },
		"full":       fullDisk,
	} {
		t.Run(name, func(t *testing.T) {
			r := newRoom(t, nil)
			r.coverAll(1)
			round := r.reserve()
			r.breakDisk(commit)
			r.refuses(r.console, table.Spin{Round: round}, table.InDoubt, "keeps trying")
			r.pass(3 * time.Second)
			r.isIn(table.Frozen)
			r.refuses(r.console, table.Void{Round: round, Reason: "too late"}, table.Unavailable, "journal")
			r.mendDisk()
			r.isIn(table.Spinning)
			r.pass(7 * time.Second)
			r.has(1, 49_900)
		})
	}
}

func TestRestart(t *testing.T) {
	r := newRoom(t, nil)
	r.coverAll(1)
	stale := r.chip(1, "17", 100)
	r.crash()
	r.has(1, 50_000)
	r.says(r.look().Notice, "handed back")
	r.refuses(r.player, stale, table.Late, "seed has just changed")

	r.coverAll(1)
	r.reserve()
	r.crash()
	r.says(r.look().Notice, "Round 1 was cancelled")
	r.crash()
	r.has(1, 50_000)

	r.coverAll(1)
	r.staff(table.Spin{Round: r.reserve()})
	ball := r.look().Ball
	r.crash()
	r.isIn(table.Landed)
	r.says(r.look().Notice, "Round 2 stands: "+ball.Call())
	r.crash()
	r.has(1, 49_900)
}

func TestCutTakesEffectOnlyWithNoChipDown(t *testing.T) {
	r := newRoom(t, nil)
	first, stale := r.look(), r.chip(2, "red", 100)
	r.send(r.player, table.Cut{Seat: 1, Words: "my own words"})
	cut := r.look()
	if !first.FreshSeal || cut.FreshSeal || cut.Seal.TableSeed != first.Seal.TableSeed.Cut("my own words") {
		t.Fatalf("after a cut: %+v", cut.Seal)
	}
	r.refuses(r.player, stale, table.Late, "seed has just changed")
	r.bet(2, "red", 100)
	r.send(r.player, table.Cut{Seat: 1, Words: "later"})
	r.refuses(r.player, table.Cut{Seat: 1, Words: "again"}, table.Refused, "still waiting")
	r.refuses(r.player, table.Cut{Seat: 3, Words: "a passer-by"}, table.Refused, "no credit")
	r.staff(table.Spin{Round: r.reserve()})
	r.pass(7 * time.Second)
	if got := r.look().Last.Seal.TableSeed; got != cut.Seal.TableSeed {
		t.Fatal("a cut changed the seed under a chip")
	}
	r.pass(4 * time.Second)
	if got := r.look().Seal.TableSeed; got != cut.Seal.TableSeed.Cut("later") {
		t.Fatal("the waiting cut was lost")
	}
}

func TestSlowWatcherGetsTheNewestAndHoldsNothingUp(t *testing.T) {
	r := newRoom(t, nil)
	watcher := r.player.Watch(t.Context())
	for range 50 {
		r.bet(1, "red", 100)
	}
	if s := <-watcher; s.Seat(1).Slip.Total() != 5000 {
		t.Fatalf("the watcher got a stake of %d", s.Seat(1).Slip.Total())
	}
	r.must(r.table.Close())
	if _, open := <-watcher; open {
		t.Fatal("the watch outlived the table")
	}
	r.refuses(r.console, table.Pause{}, table.Unavailable, "stopped")
}
