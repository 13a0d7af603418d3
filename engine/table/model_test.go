package table_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"maps"

	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/engine/table"
)

// chips is a slip in the model, which shares no arithmetic with the engine.
type chips map[rules.Bet]money.Amount

func chipsOf(slip rules.Slip) chips {
	c := chips{}
	for _, w := range slip {
		c[w.Bet] += w.Amount
	}
	return c
}

func (c chips) sum() (total money.Amount) {
	for _, amount := range c {
		total += amount
	}
	return total
}

func (c chips) halves() (total money.Amount) {
	for _, amount := range c {
		total += (amount + 1) / 2
	}
	return total
}

type modelSeat struct {
	taken              bool
	balance            money.Amount
	down, held, prison chips
	// The last settled round: what was staked, what it paid, and whether the player is still here.
	staked, wasInPrison chips
	paid                money.Amount
	stayed              bool
}

// model is a table as simply as it can be put. It takes from the journal only
// what happened, never what that was worth.
type model struct {
	settings    *settings.Settings
	rule        rules.ZeroRule // of the last reserved round
	seats       [simSeats]modelSeat
	house, cash money.Amount
	shiftOpen   bool
	reserved    *books.Reserve
	ended       books.RoundNumber
	asked       map[string]table.Cash // by the key of each request that was sent
	done        map[string]bool       // the reasons, each one of a kind, of the movements in the journal
}

var multiples = map[int]money.Amount{1: 36, 2: 18, 3: 12, 4: 9, 5: 7, 6: 6, 12: 3, 18: 2}

func (m *model) pay(staked, prison chips, p rules.Pocket) (paid money.Amount, imprisoned chips) {
	imprisoned = chips{}
	for bet, amount := range prison {
		if bet.Mask().Has(p) {
			paid += amount
		}
	}
	for bet, amount := range staked {
		spared := bet.Mask().Count() == 18 && (p == 0 || p == 37)
		switch {
		case bet.Mask().Has(p):
			paid += amount * multiples[bet.Mask().Count()]
		case spared && m.rule == rules.Partage:
			paid += (amount + 1) / 2
		case spared && m.rule == rules.Prison:
			imprisoned[bet] = amount
		}
	}
	return paid, imprisoned
}

func (m *model) follow(e *books.Entry) error {
	switch body := e.Body.(type) {
	case *books.Genesis:
		m.settings = body.Settings
	case *books.Configure:
		m.settings = body.Settings
	case *books.OpenShift:
		m.shiftOpen = true
	case *books.CloseShift:
		m.shiftOpen = false
		for i := range m.seats {
			m.surrender(&m.seats[i])
			m.seats[i].down = nil
		}
	case *books.Cash:
		return m.move(e, body)
	case *books.Reserve:
		return m.reserve(body)
	case *books.Settle:
		return m.settle(e, body)
	case *books.Cancel:
		for i := range m.seats {
			seat := &m.seats[i]
			seat.balance, seat.held = seat.balance+seat.held.sum(), nil
		}
		return m.end(e)
	case *books.Correct:
		m.correct(body.Pocket)
	}
	return nil
}

func (m *model) move(e *books.Entry, body *books.Cash) error {
	if e.Key != "" {
		asked := m.asked[e.Key]
		if asked.Seat != body.Seat || asked.Movement != body.Movement || asked.Amount != body.Amount {
			return fmt.Errorf("the journal has %+v, but %+v was asked", body, asked)
		}
		if m.done[asked.Reason] {
			return fmt.Errorf("%s was paid twice", asked.Reason)
		}
		m.done[asked.Reason] = true
	}
	seat := &m.seats[body.Seat-1]
	seat.taken = true
	switch body.Movement {
	case books.BuyIn:
		seat.balance, m.cash = seat.balance+body.Amount, m.cash+body.Amount
	case books.CashOut:
		seat.balance, m.cash = seat.balance-body.Amount, m.cash-body.Amount
	case books.Adjust:
		seat.balance, m.house = seat.balance+body.Amount, m.house-body.Amount
	case books.Leave:
		m.surrender(seat)
		if body.Amount != seat.balance || m.reserved != nil {
			return fmt.Errorf("seat %d left with %d of its %d, reserved: %v", body.Seat, body.Amount, seat.balance, m.reserved != nil)
		}
		m.cash -= seat.balance
		*seat = modelSeat{}
	}
	seat.fund()
	return nil
}

func (s *modelSeat) fund() {
	if s.down.sum() > s.balance {
		s.down = nil
	}
}

func (m *model) surrender(seat *modelSeat) {
	m.house += seat.prison.sum() - seat.prison.halves()
	seat.balance, seat.prison = seat.balance+seat.prison.halves(), nil
}

func (m *model) reserve(body *books.Reserve) error {
	if m.reserved != nil {
		return fmt.Errorf("round %d was reserved twice", m.ended+1)
	}
	m.reserved, m.rule = body, m.settings.ZeroRule
	var stored [simSeats]chips
	for _, stake := range body.Stakes {
		stored[stake.Seat-1] = chipsOf(stake.Slip)
	}
	for i := range m.seats {
		seat := &m.seats[i]
		if !maps.Equal(stored[i], seat.down) {
			return fmt.Errorf("seat %d had %v down, but %v was reserved", i+1, seat.down, stored[i])
		}
		seat.balance, seat.held, seat.down = seat.balance-seat.down.sum(), seat.down, nil
	}
	return nil
}

func (m *model) settle(e *books.Entry, body *books.Settle) error {
	if r := m.reserved; r != nil && !r.RealWheel {
		mac := hmac.New(sha256.New, []byte(body.Seed))
		mac.Write([]byte(r.Seal.TableSeed + ":0:0"))
		if want := uint64(binary.BigEndian.Uint32(mac.Sum(nil))) * uint64(r.Wheel.Size()) >> 32; uint64(body.Pocket) != want {
			return fmt.Errorf("pocket %d was paid, but the seeds give %d", body.Pocket, want)
		}
	}
	for i := range m.seats {
		seat := &m.seats[i]
		seat.staked, seat.wasInPrison, seat.held, seat.stayed = seat.held, seat.prison, nil, seat.taken
		seat.paid, seat.prison = m.pay(seat.staked, seat.wasInPrison, body.Pocket)
		seat.balance += seat.paid
		m.house += seat.staked.sum() + seat.wasInPrison.sum() - seat.paid - seat.prison.sum()
	}
	return m.end(e)
}

func (m *model) end(e *books.Entry) error {
	if m.reserved == nil || e.Round != m.ended+1 {
		return fmt.Errorf("round %d ended twice, or without a reserve", e.Round)
	}
	m.reserved, m.ended = nil, e.Round
	return nil
}

func (m *model) correct(p rules.Pocket) {
	for i := range m.seats {
		if seat := &m.seats[i]; seat.stayed {
			due, prison := m.pay(seat.staked, seat.wasInPrison, p)
			moved := max(due-seat.paid, -seat.balance)
			m.house -= moved + prison.sum() - seat.prison.sum()
			seat.balance, seat.paid, seat.prison = seat.balance+moved, seat.paid+moved, prison
			seat.fund()
		}
	}
}

// agrees checks the books, as replayed from the disk, against the model.
func (m *model) agrees(b *books.Books) error {
	var balances, held, prison money.Amount
	for i, seat := range m.seats {
		if stored := b.Seats[i]; seat.balance < 0 || stored.Balance != seat.balance || !maps.Equal(chipsOf(stored.Prison), seat.prison) {
			return fmt.Errorf("seat %d has %d and %v in the journal, but %d and %v in the model", i+1, stored.Balance, stored.Prison, seat.balance, seat.prison)
		}
		balances, held, prison = balances+seat.balance, held+seat.held.sum(), prison+seat.prison.sum()
	}
	if want := [4]money.Amount{held, prison, m.house, -m.cash}; b.Accounts != want {
		return fmt.Errorf("held, prison, house and cash are %v in the journal, but %v in the model", b.Accounts, want)
	}
	if balances+held+prison+m.house != m.cash {
		return fmt.Errorf("money is not conserved: %d was taken in, and %d is accounted for", m.cash, balances+held+prison+m.house)
	}
	if meters := b.Meters; meters.Drop-meters.PaidOut != m.cash || meters.TableWin()-meters.Adjusted-prison != m.house {
		return fmt.Errorf("the meters %+v do not give cash %d and house %d", meters, m.cash, m.house)
	}
	return nil
}

// shows checks a snapshot against the model. A running ball hides its round's returns.
func (m *model) shows(s *table.Snapshot) error {
	for i, seat := range m.seats {
		shown, balance := s.Seats[i], seat.balance
		if s.Phase == table.Spinning {
			balance -= seat.paid
		}
		if shown.Balance != balance || shown.Available != balance-seat.down.sum() {
			return fmt.Errorf("seat %d shows %d with %d available, but has %d with %d down", i+1, shown.Balance, shown.Available, balance, seat.down.sum())
		}
		if s.Phase == table.Open && !maps.Equal(chipsOf(shown.Slip), seat.down) {
			return fmt.Errorf("seat %d shows the chips %v, but placed %v", i+1, shown.Slip, seat.down)
		}
	}
	if (s.Phase == table.Reserved) != (m.reserved != nil) {
		return fmt.Errorf("the phase is %s, but the journal's round is reserved: %v", s.Phase, m.reserved != nil)
	}
	return nil
}
