package table_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"roulette/engine/audit"
	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/engine/table"
	"roulette/engine/wallet"
)

const simSeats = 4

var onlySeed = flag.Uint64("seed", 0, "run the simulation with this seed alone")

// plant is a fault put into the table or its caller, which the simulation must catch.
type plant string

const (
	lostCommit   plant = "a commit is acknowledged but not stored"
	deniedCommit plant = "a stored commit is reported as certainly not stored"
	strayCent    plant = "a settle pays a cent too much in memory"
	forgottenKey plant = "a retry goes out under a new key"
)

// simulation plays seeded steps at a real table on a real journal whose commits fail at random.
type simulation struct {
	dir    string
	random *rand.Rand
	plant  plant
	clock  clock
	disk   disk
	model

	table           *table.Table
	player, console *table.Conn
	now             *table.Snapshot
	journal         *wallet.Reader
	replayed        wallet.State
	oldTicket       table.Ticket
	lastCash        table.Request
	lastPlace       table.Request // of this run: a restart forgets chips
	seen            map[string]int
}

// disk fails commits. The table's own timer can reach it between steps, so it has a lock.
type disk struct {
	sync.Mutex
	random *rand.Rand
	plant  plant
	dead   bool
	sound  bool
}

func (d *disk) commit(w *wallet.Wallet, write *wallet.Write) error {
	d.Lock()
	defer d.Unlock()
	roll, cash := d.random.IntN(100), write.Row.Kind == books.KindCash && write.Row.Key != ""
	switch {
	case d.dead:
		return fmt.Errorf("%w: the power is off", wallet.ErrNotStored)
	case d.plant == lostCommit && cash && roll < 20:
		return nil
	case d.plant == deniedCommit && cash && roll < 20:
		return errors.Join(w.Commit(write), wallet.ErrNotStored)
	case d.plant == strayCent && write.Row.Kind == books.KindSettle:
		write.Next.Books.Seats[0].Balance++
	case d.sound || roll >= 6:
	case roll < 2:
		return fmt.Errorf("%w: the disk is full", wallet.ErrNotStored)
	case roll < 4:
		return errors.New("no answer from the disk, which stored nothing")
	default:
		return errors.Join(w.Commit(write), errors.New("no answer from the disk, which stored it"))
	}
	return w.Commit(write)
}

func (d *disk) set(dead, sound bool) {
	d.Lock()
	defer d.Unlock()
	d.dead, d.sound = dead, sound
}

func simulate(dir string, seed uint64, steps int, planted plant) (seen map[string]int, err error) {
	s := &simulation{
		dir: dir, random: rand.New(rand.NewPCG(seed, 1)), plant: planted, seen: map[string]int{},
		disk:     disk{random: rand.New(rand.NewPCG(seed, 2)), plant: planted},
		model:    model{asked: map[string]table.Cash{}, done: map[string]bool{}},
		replayed: wallet.State{Books: &books.Books{}},
	}
	set := settings.Practice()
	set.Seats, set.Limits.Straight.Min, set.Limits.Dozen.Min, set.Limits.EvenMoney.Min = simSeats, 1, 1, 1
	if err := table.Create(dir, table.Setup{Practice: true, Settings: set}, s.options()); err != nil {
		return nil, err
	}
	if s.journal, err = wallet.OpenReader(dir); err != nil {
		return nil, err
	}
	defer s.journal.Close()
	if err := s.start(); err != nil {
		return nil, err
	}
	defer func() { _ = s.table.Close() }() // Its last commit may be one that fails.
	for step := range steps {
		if err = s.step(); err == nil {
			err = s.check()
		}
		if err != nil {
			return nil, fmt.Errorf("seed %d, step %d: %w", seed, step, err)
		}
	}
	if err := s.finish(); err != nil {
		return nil, fmt.Errorf("seed %d, at the end: %w", seed, err)
	}
	return s.seen, nil
}

func (s *simulation) options() table.Options {
	var seed [32]byte
	for i := range seed {
		seed[i] = byte(s.random.Uint32())
	}
	return table.Options{Now: s.clock.now, Entropy: rand.NewChaCha8(seed), Commit: s.disk.commit, NoBackups: true}
}

func (s *simulation) start() (err error) {
	if s.table, err = table.Start(s.dir, s.options()); err != nil {
		return err
	}
	s.player, s.console = s.table.Connect(table.Grant{Post: books.PlayerPost}), s.table.Connect(table.Grant{Post: books.ConsolePost})
	return s.check()
}

// check catches the model up with the disk, and compares the model, the journal and the screen.
func (s *simulation) check() (err error) {
	if s.now, err = s.console.Snapshot(context.Background()); err != nil {
		return err
	}
	if err := s.catchUp(); err != nil {
		return err
	}
	s.seen[string(s.now.Phase)]++
	if s.replayed.Books.Balance(books.Prison) > 0 {
		s.seen["prison"]++
	}
	if err := s.agrees(s.replayed.Books); err != nil || s.now.Fault != "" {
		return err
	}
	return s.shows(s.now)
}

func (s *simulation) catchUp() error {
	for rows, err := range s.journal.Scan(s.replayed.Head.Seq+1, wallet.Last) {
		for i := 0; i < len(rows) && err == nil; i++ {
			err = s.replay(&rows[i])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *simulation) replay(row *wallet.Row) error {
	e, err := row.Entry()
	if err != nil {
		return err
	}
	s.seen[string(row.Kind)]++
	err = errors.Join(row.Follows(s.replayed.Head), s.replayed.Books.Replay(e), s.follow(e))
	s.replayed.Head = row.Head
	return err
}

// finish mends the disk: the table must come back by itself, and pass an audit.
func (s *simulation) finish() error {
	s.disk.set(false, true)
	s.clock.pass(time.Minute)
	if err := s.check(); err != nil {
		return err
	}
	if s.now.Fault != "" {
		return fmt.Errorf("the table stays at fault on a sound disk: %s", s.now.Fault)
	}
	report, err := audit.Run(context.Background(), s.journal, audit.Options{})
	if err == nil && !report.OK {
		err = fmt.Errorf("the audit fails: %w", report.Fault)
	}
	return err
}

func (s *simulation) step() error {
	round, pocket := s.now.Round, s.pocket()
	if s.random.IntN(20) == 0 {
		round--
	}
	switch roll := s.random.IntN(1000); {
	case roll < 330:
		return s.place()
	case roll < 350:
		s.clear()
	case roll < 370:
		// The last chip again, which must change nothing.
		_, _ = s.player.Do(context.Background(), s.lastPlace)
	case roll < 450:
		return s.move()
	case roll < 480:
		return s.sendCash(s.lastCash)
	case roll < 560:
		s.try(s.console, table.NoMoreBets{Round: round})
	case roll < 650:
		s.try(s.console, table.Spin{Round: round})
	case roll < 720:
		s.try(s.console, table.KeyNumber{Round: round, First: pocket, Second: pocket})
	case roll < 735:
		s.try(s.console, table.Void{Round: round, Reason: "a test"})
	case roll < 765:
		s.try(s.console, table.Correct{Round: s.ended, Pocket: pocket, Reason: "a test"})
	case roll < 780:
		s.try(s.player, table.Cut{Seat: s.seat(), Words: "a cut"})
	case roll < 800:
		s.try(s.player, table.Ready{Turn: s.now.Turn(s.seat())})
	case roll < 803:
		s.try(s.console, table.CloseShift{})
	case roll < 830:
		s.try(s.console, table.OpenShift{})
	case roll < 836:
		s.configure()
	case roll < 846:
		return s.restart()
	case roll < 849:
		s.clock.pass(time.Duration(s.random.IntN(48)-2) * time.Hour)
	default:
		s.clock.pass(time.Duration(s.random.IntN(12_000)) * time.Millisecond)
	}
	return nil
}

// try sends a command that may be refused. What it did is judged by the journal.
func (s *simulation) try(c table.Client, command table.Command) {
	_, err := c.Do(context.Background(), table.Request{Key: s.key(), Command: command})
	s.seen[string(table.CodeOf(err))]++
}

func (s *simulation) key() string            { return fmt.Sprint(s.random.Uint64()) }
func (s *simulation) seat() books.SeatNumber { return books.SeatNumber(1 + s.random.IntN(simSeats)) }

// pocket favours zero, to fill the prison.
func (s *simulation) pocket() rules.Pocket { return rules.Pocket(max(0, s.random.IntN(50)-13)) }

func (s *simulation) place() error {
	n, bets := s.seat(), s.settings.Wheel.Bets()
	if s.random.IntN(2) == 0 {
		bets = bets[len(bets)-6:]
	}
	bet, amount := bets[s.random.IntN(len(bets))], money.Amount(s.random.IntN(9000)-100)
	turn := s.now.Turn(n)
	if s.random.IntN(10) == 0 {
		turn.Ticket, s.oldTicket = s.oldTicket, turn.Ticket
	}
	seat := &s.seats[n-1]
	want := s.now.Betting() && turn.Ticket == s.now.Ticket() && amount > 0 &&
		seat.down.sum()+amount <= min(seat.balance, s.settings.Limits.Round) && seat.down[bet]+amount <= s.settings.Limits.For(bet).Max
	s.lastPlace = table.Request{Key: s.key(), Command: table.Place{Turn: turn, Chips: rules.Slip{{Bet: bet, Amount: amount}}}}
	_, err := s.player.Do(context.Background(), s.lastPlace)
	if (err == nil) != want {
		return fmt.Errorf("%d on %s at seat %d: taken should be %v, but the answer is %w", amount, bet, n, want, err)
	}
	if table.CodeOf(err) == table.Unavailable { // Nothing was done, so a repeat would be a first try.
		s.lastPlace = table.Request{}
	}
	if err == nil {
		down := chips{}
		maps.Copy(down, seat.down)
		down[bet] += amount
		seat.down = down
	}
	return nil
}

func (s *simulation) clear() {
	n := s.seat()
	if _, err := table.Send(context.Background(), s.player, table.Clear{Turn: s.now.Turn(n)}); err == nil {
		s.seats[n-1].down = nil
	}
}

func (s *simulation) move() error {
	movements := []books.Movement{books.BuyIn, books.BuyIn, books.BuyIn, books.CashOut, books.CashOut, books.Adjust, books.Leave}
	cash := table.Cash{Movement: movements[s.random.IntN(len(movements))], Seat: s.seat(), Reason: "movement " + s.key()}
	shown := s.now.Seat(cash.Seat)
	switch cash.Amount = money.Amount(s.random.IntN(40_000) - 500); {
	case cash.Movement == books.Leave:
		cash.Amount = shown.Payable()
	case cash.Movement == books.Adjust:
		cash.Amount -= 20_000
	case cash.Movement == books.CashOut && s.random.IntN(2) == 0:
		cash.Amount = shown.Balance
	}
	s.lastCash = table.Request{Key: s.key(), Command: cash}
	return s.sendCash(s.lastCash)
}

// sendCash checks that an acknowledged movement is in the journal, and a refused one is not.
func (s *simulation) sendCash(r table.Request) error {
	cash, ok := r.Command.(table.Cash)
	if !ok {
		return nil
	}
	before := s.done[cash.Reason]
	if before && s.plant == forgottenKey {
		r.Key = s.key()
	}
	s.asked["request-"+r.Key] = cash
	_, refusal := s.console.Do(context.Background(), r)
	if err := s.check(); err != nil {
		return err
	}
	if stored := s.done[cash.Reason]; table.CodeOf(refusal) != table.InDoubt && stored != (refusal == nil) {
		return fmt.Errorf("%+v is in the journal: %v, but the answer is %w", cash, stored, refusal)
	}
	return nil
}

func (s *simulation) configure() {
	next := s.now.Settings.Clone()
	next.Wheel, next.ZeroRule = rules.Wheel(s.random.IntN(2)), rules.ZeroRule(min(2, s.random.IntN(4)))
	next.RealWheel, next.Pace.Timer = s.random.IntN(2) == 0, s.random.IntN(2) == 0
	s.try(s.console, table.Configure{Settings: next})
}

func (s *simulation) restart() error {
	s.disk.set(s.random.IntN(3) > 0, false)
	_ = s.table.Close() // With the power off, the stop is never journaled.
	s.disk.set(false, false)
	if err := s.catchUp(); err != nil {
		return err
	}
	for i := range s.seats {
		s.seats[i].down = nil
	}
	s.lastPlace = table.Request{}
	return s.start()
}

func TestSoakSimulation(t *testing.T) {
	seeds, steps := uint64(4), 2500
	if os.Getenv("ROULETTE_SOAK") != "" {
		seeds, steps = 50, 20_000
	}
	first := uint64(1)
	if *onlySeed != 0 {
		first, seeds = *onlySeed, 1
	}
	total := map[string]int{}
	for seed := first; seed < first+seeds; seed++ {
		seen, err := simulate(t.TempDir(), seed, steps, "")
		if err != nil {
			t.Fatalf("%v\nrun it again with -seed %d", err, seed)
		}
		for what, n := range seen {
			total[what] += n
		}
	}
	t.Logf("%d steps: %v", int(seeds)*steps, total)
	for _, what := range strings.Fields("settle cancel correct cash close-shift checkpoint cut settings start prison failed frozen spinning late") {
		if total[what] == 0 && *onlySeed == 0 {
			t.Errorf("the simulation never came to %q", what)
		}
	}
}

func TestSimulationCatchesPlantedFaults(t *testing.T) {
	for planted, want := range map[plant]string{
		lostCommit: "shows", deniedCommit: "is in the journal: true", strayCent: "shows", forgottenKey: "paid twice",
	} {
		if _, err := simulate(t.TempDir(), 1, 2500, planted); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want a failure with %q", planted, err, want)
		}
	}
}
