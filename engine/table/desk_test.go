package table_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"roulette/engine/books"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/engine/staff"
	"roulette/engine/table"
	"roulette/engine/wallet"
)

func TestDoubleTapPaysOnceEvenAcrossARestart(t *testing.T) {
	r := newRoom(t, nil)
	request := table.Request{Key: "one tap", Command: table.Cash{Movement: books.CashOut, Seat: 1, Amount: 10_000}}
	r.breakDisk(func(w *wallet.Wallet, write *wallet.Write) error {
		return errors.Join(w.Commit(write), errors.New("no answer"))
	})
	if _, err := r.console.Do(t.Context(), request); table.CodeOf(err) != table.InDoubt {
		t.Fatalf("got %v, want a doubt", err)
	}
	r.mendDisk()
	for range 2 {
		reply, err := r.console.Do(t.Context(), request)
		r.must(err)
		if reply.Slips[0].Slip != "3" {
			t.Fatalf("the slip is %+v, want number 3", reply.Slips[0])
		}
		r.has(1, 40_000)
		r.crash()
	}
	request.Command = table.Cash{Movement: books.CashOut, Seat: 1, Amount: 10_001}
	if _, err := r.console.Do(t.Context(), request); err == nil {
		t.Fatal("a key was taken for another amount")
	}
}

func TestHeldStakesCannotBeCashedOut(t *testing.T) {
	r := newRoom(t, nil)
	r.bet(1, "red", 100)
	r.reserve()
	r.refuses(r.console, table.Cash{Movement: books.CashOut, Seat: 1, Amount: 50_000}, table.Refused, "has only €499.00")
	r.refuses(r.console, table.Cash{Movement: books.Leave, Seat: 2, Amount: 50_000}, table.Refused, "no one leaves")
	r.refuses(r.console, table.CloseShift{}, table.Refused, "in play")
}

func TestSupervisorAndReason(t *testing.T) {
	r := newRoom(t, nil)
	console := r.signIn(croupier, staff.Croupier)
	large := table.Cash{Movement: books.BuyIn, Seat: 3, Amount: 200_001, Reason: "a regular"}
	r.refuses(console, large, table.NeedsSupervisor, "over €2,000")
	r.refuses(console, table.Cash{Movement: books.Adjust, Seat: 1, Amount: 1, Reason: "why not"}, table.NeedsSupervisor, "adjustment")
	r.refuses(r.console, table.Cash{Movement: books.Adjust, Seat: 1, Amount: 1, Reason: " "}, table.NeedsSupervisor, "needs a reason")
	for _, approval := range []table.Credentials{croupier, {Name: supervisor.Name, PIN: "0000"}} {
		if _, err := console.Do(t.Context(), table.Request{Key: "large", Command: large, Approval: &approval}); err == nil {
			t.Fatalf("%s approved it", approval.Name)
		}
	}
	reply, err := console.Do(t.Context(), table.Request{Key: "large", Command: large, Approval: &supervisor})
	r.must(err)
	if slip := reply.Slips[0]; slip.By != croupier.Name || slip.Approver != supervisor.Name || slip.Reason != "a regular" {
		t.Fatalf("the slip is %+v", slip)
	}
}

func TestPermissionsAreTheEngines(t *testing.T) {
	r := newRoom(t, nil)
	locked, seat2 := r.table.Connect(table.Grant{Post: books.ConsolePost}), r.table.Connect(table.Grant{Post: books.PlayerPost, Seat: 2})
	billboard := r.table.Connect(table.Grant{Post: books.BillboardPost})
	for _, command := range []table.Command{
		table.NoMoreBets{Round: 1}, table.Spin{}, table.KeyNumber{}, table.NoSpin{}, table.Void{}, table.Correct{}, table.Pause{}, table.LastSpins{},
		table.Answer{}, table.Cash{}, table.OpenShift{}, table.HandOver{}, table.CloseShift{}, table.Reconcile{}, table.Configure{},
		table.Maintain{}, table.Pair{}, table.Appoint{}, table.Events{}, table.Slips{}, table.Shifts{},
	} {
		r.refuses(seat2, command, table.Forbidden, "only staff")
		r.refuses(billboard, command, table.Forbidden, "only staff")
		r.refuses(locked, command, table.NeedsSignIn, "sign in")
	}
	r.refuses(seat2, table.SignIn{Credentials: supervisor}, table.Forbidden, "only staff")
	r.refuses(seat2, r.chip(1, "red", 100), table.Forbidden, "seat 1")
	r.refuses(seat2, table.Recall{Seat: 1}, table.Forbidden, "seat 1")
	r.refuses(seat2, table.TopUp{Seat: 2}, table.Forbidden, "no play credits")
	r.refuses(r.console, r.chip(1, "red", 100), table.Forbidden, "seat 1")

	r.bet(1, "red", 100)
	r.staff(table.Spin{Round: r.reserve()})
	r.pass(7 * time.Second)
	for conn, seats := range map[*table.Conn]int{seat2: 1, locked: 0, billboard: 0} {
		if s := r.view(conn); len(s.Seats) != seats || s.Seat(1) != nil || len(s.Last.Plays) != 0 || s.Desk != nil {
			t.Errorf("a %s screen sees %+v", s.Post, s)
		}
	}

	technician := r.signIn(table.Credentials{Name: "Technician A", PIN: "9753"}, staff.Technician)
	r.refuses(technician, table.Cash{}, table.Forbidden, "only a croupier")
	r.refuses(technician, table.Maintain{}, table.Refused, "a round is in play")
	s := r.look().Settings.Clone()
	s.Screen.Tilt = 0
	r.send(technician, table.Configure{Settings: s})
	s.Limits.Round++
	r.refuses(technician, table.Configure{Settings: s}, table.Forbidden, "only a supervisor")
	r.staff(table.Appoint{Name: "technician a", Dismiss: true})
	r.refuses(technician, table.Maintain{}, table.NeedsSignIn, "sign in")
	r.refuses(r.console, table.Appoint{Name: supervisor.Name, Role: staff.Croupier}, table.Refused, "at least one supervisor")
}

func TestLockoutGrowsAndSurvivesARestart(t *testing.T) {
	r := newRoom(t, nil)
	r.signIn(croupier, staff.Croupier)
	wrong := table.SignIn{Credentials: table.Credentials{Name: croupier.Name, PIN: "0000"}}
	r.refuses(r.console, wrong, table.Forbidden, "wrong PIN")
	r.refuses(r.console, wrong, table.Forbidden, "wrong PIN")
	r.refuses(r.console, wrong, table.Forbidden, "locked for 30s")
	r.crash()
	r.refuses(r.console, table.SignIn{Credentials: croupier}, table.Forbidden, "try again in 30s")
	r.pass(30 * time.Second)
	r.refuses(r.console, wrong, table.Forbidden, "locked for 1m0s")
	r.pass(time.Minute)
	r.staff(table.SignIn{Credentials: croupier})

	r.pass(table.IdleLock - time.Second)
	r.staff(table.StayAwake{})
	r.pass(table.IdleLock - time.Second)
	r.staff(table.Events{})
	r.pass(time.Second)
	r.refuses(r.console, table.Events{}, table.NeedsSignIn, "sign in")
}

func TestShiftBalances(t *testing.T) {
	r := newRoom(t, realWheel(rules.Partage))
	r.bet(1, "17", 1000)
	r.bet(2, "red", 1001)
	r.comes(17)
	r.bet(2, "red", 1001)
	r.comes(0)
	r.staff(table.Appoint{Name: croupier.Name, Role: staff.Croupier, PIN: croupier.PIN})
	_, err := r.console.Do(t.Context(), table.Request{Command: table.HandOver{}, Approval: &croupier})
	r.must(err)
	r.refuses(r.console, table.Cash{Movement: books.Leave, Seat: 1, Amount: 50_000}, table.Late, "now has €850.00")
	r.staff(table.Cash{Movement: books.Leave, Seat: 1, Amount: 85_000})
	r.bet(2, "red", 100)
	got := r.staff(table.CloseShift{Counted: 114_900}).Shifts[0]
	want := books.Meters{Drop: 100_000, PaidOut: 85_000, Wagered: 3002, Won: 36_501, Rounds: 2}
	if got.Meters != want || got.Difference() != -100 || got.Owed != 48_499 || got.Croupier != croupier.Name || !got.Head.SignedBy(r.look().Signer) {
		t.Fatalf("the report is %+v", got)
	}
	r.isIn(table.Closed)
	r.has(2, 48_499)
}

func TestRealWheel(t *testing.T) {
	r := newRoom(t, realWheel(rules.NoZeroRule))
	r.bet(1, "17", 10_000)
	r.bet(2, "18", 100)
	round := r.reserve()
	r.refuses(r.console, table.Spin{Round: round}, table.Refused, "real wheel")
	r.refuses(r.console, table.KeyNumber{Round: round, First: 17, Second: 18}, table.Refused, "differ")
	r.refuses(r.console, table.KeyNumber{Round: round, First: 37, Second: 37}, table.Refused, "00 is not a number")
	r.staff(table.NoSpin{Round: round})
	r.crash()
	r.isIn(table.Reserved)
	r.staff(table.KeyNumber{Round: round, First: 17, Second: 17})
	r.staff(table.Cash{Movement: books.CashOut, Seat: 1, Amount: 100_000})
	r.staff(table.Cash{Movement: books.Leave, Seat: 2, Amount: 49_900})
	r.staff(table.Cash{Movement: books.BuyIn, Seat: 2, Amount: 700})

	// Seat 1 can give back only what it still has. Seat 2's winner has left, and its new player is not touched.
	corrected := r.staff(table.Correct{Round: round, Pocket: 18, Reason: "misread"}).Rounds[0]
	r.has(1, 0)
	r.has(2, 700)
	if corrected.Play(1).Unsettled != -60_000 || corrected.Play(2).Unsettled != 3600 || r.look().History[0] != 18 {
		t.Fatalf("the corrected round is %+v", corrected)
	}
	r.staff(table.Correct{Round: round, Pocket: 17, Reason: "right the first time"})
	r.has(1, 300_000)
	if recalled := r.staff(table.Recall{Round: round}).Rounds[0]; len(recalled.Corrections) != 2 || recalled.Play(1).After != 300_000 || recalled.Play(2).Unsettled != 0 {
		t.Fatalf("the recalled round is %+v", recalled)
	}
	r.pass(table.MinRound)
	r.reserve()
	r.refuses(r.console, table.Correct{Round: round, Pocket: 18, Reason: "too late"}, table.Refused, "no longer")
}

func TestDerivedPocketCannotBeEdited(t *testing.T) {
	r := newRoom(t, nil)
	round := r.reserve()
	r.refuses(r.console, table.KeyNumber{Round: round, First: 1, Second: 1}, table.Refused, "derived")
	r.staff(table.Spin{Round: round})
	r.pass(7 * time.Second)
	r.refuses(r.console, table.Correct{Round: round, Pocket: 1, Reason: "a favour"}, table.Refused, "never")
}

func TestSettingsApplyBetweenRounds(t *testing.T) {
	r := newRoom(t, realWheel(rules.NoZeroRule))
	r.bet(1, "red", 1000)
	s := r.look().Settings.Clone()
	s.ZeroRule = rules.Partage
	r.staff(table.Configure{Settings: s})
	r.comes(0)
	r.bet(1, "red", 1000)
	r.comes(0)
	r.has(1, 48_500)
	if old := r.staff(table.Recall{Round: 1}).Rounds[0]; old.ZeroRule != rules.NoZeroRule || old.Play(1).Return != 0 {
		t.Fatalf("round 1 is now %+v", old)
	}
	s.Seats = 1
	r.refuses(r.console, table.Configure{Settings: s}, table.Refused, "seat 2 is taken")

	path := filepath.Join(r.dir, settings.FileName)
	r.must(os.WriteFile(path, []byte("currency = 'eur'\nname = 'By the window'\n"), 0o600))
	r.crash()
	r.pass(table.MinRound)
	if name := r.look().Settings.Name; name != "By the window" {
		t.Fatalf("the edited file gave the name %q", name)
	}
	r.must(r.table.Close())
	r.must(os.WriteFile(path, []byte("currency = 'JPY'\n"), 0o600))
	if _, err := table.Start(r.dir, table.Options{}); err == nil || !strings.Contains(err.Error(), "currency stays EUR") {
		t.Fatalf("a changed currency gave %v", err)
	}
}

func TestRecallFindsRoundsByNumberTimeAndSeat(t *testing.T) {
	r := newRoom(t, realWheel(rules.NoZeroRule))
	var third books.Millis
	for round := range 6 {
		if round == 2 {
			third = books.MillisOf(r.now())
		}
		if round == 4 {
			r.staff(table.Cash{Movement: books.Leave, Seat: 1, Amount: 50_200})
			r.staff(table.Cash{Movement: books.BuyIn, Seat: 1, Amount: 100})
		}
		r.bet(books.SeatNumber(1+round%2), "red", 100)
		r.comes(1)
	}
	for _, c := range []struct {
		conn   *table.Conn
		recall table.Recall
		want   []books.RoundNumber
	}{
		{r.console, table.Recall{Limit: 3}, []books.RoundNumber{6, 5, 4}},
		{r.console, table.Recall{Limit: 3, Before: 3}, []books.RoundNumber{2, 1}},
		{r.console, table.Recall{Limit: 9, Seat: 1}, []books.RoundNumber{5, 3, 1}},
		{r.console, table.Recall{Limit: 1, Seat: 2, Before: 6}, []books.RoundNumber{4}},
		{r.console, table.Recall{At: third + 1000}, []books.RoundNumber{3}},
		{r.player, table.Recall{Limit: 9, Seat: 1}, []books.RoundNumber{5}},
	} {
		var got []books.RoundNumber
		for _, round := range r.send(c.conn, c.recall).Rounds {
			got = append(got, round.Number)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%+v gave %v, want %v", c.recall, got, c.want)
		}
	}
	if plays := r.send(r.player, table.Recall{Round: 1, Seat: 1}).Rounds[0].Plays; len(plays) != 0 {
		t.Errorf("a player sees the bets of the one before: %+v", plays)
	}
}

func TestLiveFolderNeverPractises(t *testing.T) {
	r := newRoom(t, nil)
	if _, err := table.Start(r.dir, table.Options{}); !errors.Is(err, wallet.ErrInUse) {
		t.Errorf("a second start gave %v", err)
	}
	r.must(r.table.Close())
	if _, err := table.OpenPractice(r.dir, table.Options{}); !errors.Is(err, table.ErrLive) {
		t.Errorf("practice gave %v", err)
	}
}
