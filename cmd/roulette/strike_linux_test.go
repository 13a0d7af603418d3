package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"roulette/engine/audit"
	"roulette/engine/books"
	"roulette/engine/bots"
	"roulette/engine/money"
	"roulette/engine/settings"
	"roulette/engine/table"
	"roulette/engine/wallet"
	"roulette/engine/wallet/disktest"
)

func succeeds(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func soundBooks(t testing.TB, dir string) audit.Report {
	t.Helper()
	report, err := audit.Folder(t.Context(), dir, audit.Options{})
	if err != nil || !report.OK {
		t.Fatalf("the audit of %s: %v %v", dir, err, report.Fault)
	}
	return report
}

func endlessPlay(dir string) *exec.Cmd {
	return exec.Command("roulette", "simulate", "--data", dir, "--rounds", "1000000000", "--json")
}

// holdsRounds checks the journal against simulate's lines: each round as it was told, and none told twice.
func holdsRounds(t *testing.T, dir string, told []string) {
	t.Helper()
	soundBooks(t, dir)
	journal, err := wallet.OpenReader(dir)
	succeeds(t, err)
	defer journal.Close()
	var last books.RoundNumber
	for _, line := range told {
		var want bots.Result
		succeeds(t, json.Unmarshal([]byte(line), &want))
		round, _, err := journal.Round(want.Round)
		succeeds(t, err)
		stake, returned := round.Totals()
		if round.Status != books.Settled || round.Pocket != want.Pocket || stake != want.Stake || returned != want.Return || want.Round <= last {
			t.Fatalf("told %s after round %d, and the journal has %+v", line, last, round)
		}
		last = want.Round
	}
}

func TestSoakRounds(t *testing.T) {
	disktest.Ordeal{
		Within: 60 * time.Millisecond,
		Start:  func(_ *testing.T, dir string, _ []string) *exec.Cmd { return endlessPlay(dir) },
		Check: func(t *testing.T, dir string, told []string) {
			if len(told) > 0 {
				holdsRounds(t, dir, told)
			}
		},
	}.Run(t)
}

var shiftSupervisor = table.Credentials{Name: "Supervisor A", PIN: "739182645508"}

// liveDesk is a live table with its supervisor signed in and a shift open. It ends the process at an error.
type liveDesk struct {
	*testing.T
	table   *table.Table
	console *table.Conn
}

func openLiveDesk(t *testing.T, dir string, options table.Options) liveDesk {
	if !wallet.Exists(dir) {
		disktest.Must(table.Create(dir, table.Setup{Settings: settings.Default("EUR"), Supervisor: shiftSupervisor}, options))
	}
	running, err := table.Start(dir, options)
	disktest.Must(err)
	d := liveDesk{t, running, running.Connect(table.Grant{Post: books.ConsolePost})}
	if d.do(table.SignIn{Credentials: shiftSupervisor}); d.look().Desk.Shift == nil {
		d.do(table.OpenShift{})
	}
	return d
}

func (d liveDesk) do(command table.Command) table.Reply {
	reply, err := table.Send(d.Context(), d.console, command)
	disktest.Must(err)
	return reply
}

func (d liveDesk) look() *table.Snapshot {
	s, err := d.console.Snapshot(d.Context())
	disktest.Must(err)
	return s
}

// nthCash is a buy-in or, after each, a smaller cash-out at the same seat.
func nthCash(n int) table.Cash {
	cash := table.Cash{Movement: books.BuyIn, Seat: books.SeatNumber(n/2%8 + 1), Amount: money.Amount(20_000 + n)}
	if n%2 == 1 {
		cash.Movement, cash.Amount = books.CashOut, money.Amount(n)
	}
	return cash
}

// A croupier who had no answer sends the same request again. This one also
// repeats the last two that were answered.
func TestSoakCash(t *testing.T) {
	if args := disktest.AsChild(); args != nil {
		d := openLiveDesk(t, args[0], table.Options{})
		for n, _ := strconv.Atoi(args[1]); ; n++ {
			reply, err := d.console.Do(t.Context(), table.Request{Key: strconv.Itoa(n), Command: nthCash(n)})
			disktest.Must(err)
			fmt.Println(n, reply.Slips[0].Slip)
		}
	}
	answered := func(t *testing.T, told []string) (count int) {
		for _, line := range told {
			var n, slip int
			if _, err := fmt.Sscan(line, &n, &slip); err != nil || slip != n+1 {
				t.Fatalf("request and slip are %q", line)
			}
			count = max(count, slip)
		}
		return count
	}
	disktest.Ordeal{
		Within: 30 * time.Millisecond,
		Start: func(t *testing.T, dir string, told []string) *exec.Cmd {
			return disktest.Child(t, dir, strconv.Itoa(max(0, answered(t, told)-2)))
		},
		Check: func(t *testing.T, dir string, told []string) {
			if len(told) > 0 {
				holdsCash(t, dir, answered(t, told))
			}
		},
	}.Run(t)
}

func holdsCash(t *testing.T, dir string, answered int) {
	soundBooks(t, dir)
	b := booksOf(t, dir)
	want := map[books.SeatNumber]money.Amount{}
	for n := range int(b.Slips) {
		cash := nthCash(n)
		if cash.Movement == books.CashOut {
			cash.Amount = -cash.Amount
		}
		want[cash.Seat] += cash.Amount
	}
	for seat, balance := range want {
		if got := b.Seats[seat-1].Balance; got != balance {
			t.Errorf("after %d slips seat %d has %d, want %d", b.Slips, seat, got, balance)
		}
	}
	if int(b.Slips) < answered {
		t.Errorf("%d slips were given, and %d are stored", answered, b.Slips)
	}
}

func booksOf(t testing.TB, dir string) *books.Books {
	t.Helper()
	journal, err := wallet.OpenReader(dir)
	succeeds(t, err)
	defer journal.Close()
	state, err := journal.State()
	succeeds(t, err)
	return state.Books
}

func TestSoakSettings(t *testing.T) {
	if args := disktest.AsChild(); args != nil {
		d := openLiveDesk(t, args[0], table.Options{})
		for s := d.look().Settings.Clone(); ; {
			s.ApprovalOver++
			d.do(table.Configure{Settings: s})
			fmt.Println(s.ApprovalOver)
		}
	}
	disktest.Ordeal{
		Within: 30 * time.Millisecond,
		Start:  func(t *testing.T, dir string, _ []string) *exec.Cmd { return disktest.Child(t, dir) },
		Check: func(t *testing.T, dir string, told []string) {
			if len(told) == 0 {
				return
			}
			file, err := settings.Load(dir)
			succeeds(t, err)
			running, err := table.Start(dir, table.Options{})
			succeeds(t, err)
			succeeds(t, running.Close())
			soundBooks(t, dir)
			last, err := strconv.Atoi(told[len(told)-1])
			if err != nil || file.ApprovalOver < money.Amount(last) || !file.Equal(booksOf(t, dir).Settings) {
				t.Errorf("told %d; the file has %d and the journal %d", last, file.ApprovalOver, booksOf(t, dir).Settings.ApprovalOver)
			}
		},
	}.Run(t)
}

// The child does nothing but first starts, so every strike falls in one.
func TestSoakFirstStart(t *testing.T) {
	firstStart := func(dir string) (signer string, err error) {
		running, err := table.OpenPractice(dir, table.Options{})
		if err != nil {
			return "", err
		}
		return fmt.Sprintf("%x", running.Key().Public()), running.Close()
	}
	if args := disktest.AsChild(); args != nil {
		made, _ := os.ReadDir(args[0])
		for n := len(made); ; n++ {
			signer, err := firstStart(filepath.Join(args[0], strconv.Itoa(n)))
			disktest.Must(err)
			fmt.Println(signer)
		}
	}
	disktest.Ordeal{
		Within: 30 * time.Millisecond,
		Start:  func(t *testing.T, dir string, _ []string) *exec.Cmd { return disktest.Child(t, dir) },
		Check: func(t *testing.T, root string, told []string) {
			var signers []string
			dirs, _ := filepath.Glob(filepath.Join(root, "*"))
			for _, dir := range dirs {
				signer, err := firstStart(dir)
				succeeds(t, err)
				if signers = append(signers, signer); booksOf(t, dir).Slips != 1 {
					t.Errorf("%s did not get its first credits exactly once", dir)
				}
				soundBooks(t, dir)
			}
			for _, signer := range told {
				if !slices.Contains(signers, signer) {
					t.Errorf("the table with key %s is lost", signer)
				}
			}
		},
	}.Run(t)
}
