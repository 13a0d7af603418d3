package table_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/rules"
	"roulette/engine/table"
	"roulette/engine/wallet"
)

// monkey sends every kind of command, sensible or not. The simulation checks
// the money against a model; this checks that no order of things leaves a
// table that staff cannot get going again.
type monkey struct {
	*room
	*rand.Rand
}

func oneOf[T any](m monkey, choices ...T) T { return choices[m.IntN(len(choices))] }

func (m monkey) seat() books.SeatNumber { return oneOf[books.SeatNumber](m, 1, 1, 2, 2, 3, 0, -1, 9) }
func (m monkey) pocket() rules.Pocket {
	return oneOf[rules.Pocket](m, 0, 0, 1, 2, rules.DoubleZero, 255)
}
func (m monkey) amount() money.Amount {
	return oneOf[money.Amount](m, 1, 100, 101, 5000, 49_000, 0, -100)
}

func (m monkey) playerCommand(s *table.Snapshot) table.Command {
	seat, bets := m.seat(), s.Settings.Wheel.Bets()
	turn, bet := s.Turn(seat), oneOf(m, bets[0], bets[len(bets)-1], bets[len(bets)-4], rules.Bet{})
	slip := rules.Slip{{Bet: bet, Amount: m.amount()}}
	place := table.Place{Turn: turn, Chips: slip}
	return oneOf[table.Command](m, place, place, place, place, place, place, place, place,
		table.Move{Turn: turn, From: bet, To: oneOf(m, bets...)}, table.Remove{Turn: turn, Bet: bet}, table.Undo{Turn: turn},
		table.Clear{Turn: turn}, table.Rebet{Turn: turn}, table.Double{Turn: turn}, table.Ready{Turn: turn},
		table.Cut{Seat: seat, Words: "a cut"}, table.SetLimits{Seat: seat, LossLimit: m.amount(), ReminderMinutes: m.IntN(2)},
		table.Acknowledge{Seat: seat}, table.SaveFavourite{Seat: seat, Slot: m.IntN(6) - 1, Slip: slip},
		table.Recall{Seat: seat, Round: s.Round - books.RoundNumber(m.IntN(3))}, table.Recall{Seat: seat, Before: s.Round - 2, Limit: 3})
}

func (m monkey) staffCommand(s *table.Snapshot) table.Command {
	changed, seat, pocket := s.Settings.Clone(), m.seat(), m.pocket()
	oneOf(m,
		func() { changed.Wheel = 1 - changed.Wheel },
		func() { changed.ZeroRule = oneOf(m, rules.Partage, rules.Prison) },
		func() { changed.RealWheel = !changed.RealWheel },
		func() { changed.Pace.Timer = !changed.Pace.Timer },
		func() { changed.Seats = 1 + m.IntN(9) },
		func() { changed.Limits.EvenMoney.Min, changed.Limits.Round = m.amount(), 100*m.amount() },
	)()
	leave := table.Cash{Movement: books.Leave, Seat: seat}
	if taken := s.Seat(seat); taken != nil {
		leave.Amount = taken.Payable()
	}
	key, cash := table.KeyNumber{Round: s.Round, First: pocket, Second: pocket}, oneOf(m, books.BuyIn, books.BuyIn, books.CashOut, books.Adjust)
	return oneOf[table.Command](m, table.NoMoreBets{Round: s.Round}, table.NoMoreBets{Round: s.Round}, table.Spin{Round: s.Round}, key, key,
		table.NoSpin{Round: s.Round}, table.Void{Round: s.Round, Reason: "a void"},
		table.Correct{Round: s.Round - books.RoundNumber(m.IntN(2)), Pocket: pocket, Reason: "misread"},
		table.Pause{Resume: m.IntN(5) > 0}, table.Maintain{End: m.IntN(5) > 0}, table.LastSpins{Cancel: m.IntN(2) > 0}, table.Answer{Seat: seat},
		table.Cash{Movement: cash, Seat: seat, Amount: m.amount(), Reason: "a reason"}, oneOf[table.Command](m, leave, table.CloseShift{}, table.Audit{}),
		table.OpenShift{}, table.Configure{Settings: changed})
}

func (m monkey) step() {
	s := m.look()
	if s.Phase == table.Landed && !s.Settings.Wheel.Has(s.Last.Pocket) {
		m.Fatalf("%s is on show, on the %s wheel", s.Last.Pocket, s.Settings.Wheel)
	}
	for _, seat := range s.Seats {
		if seat.Available < 0 || !seat.Taken() && len(seat.Slip) > 0 {
			m.Fatalf("a seat is %+v", seat)
		}
	}
	m.staff(table.StayAwake{})
	// Most commands are refused, which is as it should be.
	switch n := m.IntN(400); {
	case n < 160:
		_, _ = table.Send(m.Context(), m.player, m.playerCommand(s))
	case n < 330:
		_, _ = table.Send(m.Context(), m.console, m.staffCommand(s))
	case n < 370:
		m.pass(oneOf(m, time.Second, 8*time.Second, 31*time.Second))
	case n < 376:
		m.breakDisk(oneOf(m, fullDisk,
			func(*wallet.Wallet, *wallet.Write) error { return errors.New("no answer") },
			func(w *wallet.Wallet, write *wallet.Write) error {
				return errors.Join(w.Commit(write), errors.New("no answer"))
			}))
	case n < 399:
		m.commit.Store(nil)
	default:
		m.crash()
	}
}

// carryOn does what staff would, and must end with a round played.
func (m monkey) carryOn() {
	m.mendDisk()
	m.staff(table.Maintain{End: true})
	if m.view(m.console).Desk.Shift == nil {
		m.staff(table.OpenShift{})
	}
	for first, tries := m.look().Round, 0; m.look().Round < first+2; tries++ {
		m.staff(table.Pause{Resume: true})
		switch s := m.look(); {
		case s.Fault != "" || tries > 20:
			m.Fatalf("the table is stuck: %+v", s)
		case s.Phase == table.Open:
			m.reserve()
		case s.Phase == table.Reserved && s.Settings.RealWheel:
			m.staff(table.KeyNumber{Round: s.Round, First: 1, Second: 1})
		case s.Phase == table.Reserved:
			m.staff(table.Spin{Round: s.Round})
		default:
			m.pass(10 * time.Second)
			m.staff(table.StayAwake{})
		}
	}
}

func TestSoakNothingLeavesTheTableStuck(t *testing.T) {
	seeds := uint64(3)
	if os.Getenv("ROULETTE_SOAK") == "1" {
		seeds = 100
	}
	for seed := range seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			m := monkey{newRoom(t, realWheel(rules.Prison)), rand.New(rand.NewPCG(seed, 0))}
			for range 10 {
				for range 250 {
					m.step()
				}
				m.carryOn()
			}
			if report := m.staff(table.Audit{}).Audit; !report.OK {
				t.Fatal(report.Fault)
			}
		})
	}
}
