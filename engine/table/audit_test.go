package table_test

import (
	"testing"
	"time"

	"roulette/engine/books"
	"roulette/engine/fair"
	"roulette/engine/table"
)

func TestRecallSignsOnlyWhatTheAskerMaySee(t *testing.T) {
	r := newRoom(t, nil)
	r.bet(1, "red", 100)
	r.staff(table.Spin{Round: r.reserve()})
	r.refuses(r.player, table.Recall{Round: 1, Seat: 1}, table.Refused, "not been played")
	r.pass(time.Minute)
	r.look()
	r.pass(time.Minute)
	kind := func(conn *table.Conn, seat books.SeatNumber) fair.Kind {
		report, err := fair.CheckRecord(r.send(conn, table.Recall{Round: 1, Seat: seat}).Record)
		if err != nil || report.Verdict() != fair.Matches || !report.Signed() {
			t.Fatalf("seat %d: %v, %v", seat, report.Findings, err)
		}
		return report.Record.Table.Kind
	}
	if played, satOut := kind(r.player, 1), kind(r.player, 2); played != fair.SeatReceipt || satOut != fair.RoundRecord {
		t.Errorf("the seat that played got a %s, and the other a %s", played, satOut)
	}
	r.staff(table.Cash{Movement: books.Leave, Seat: 1, Amount: r.look().Seat(1).Available})
	r.staff(table.Cash{Movement: books.BuyIn, Seat: 1, Amount: 100})
	if newcomer, staff := kind(r.player, 1), kind(r.console, 1); newcomer != fair.RoundRecord || staff != fair.SeatReceipt {
		t.Errorf("the seat's next player got a %s, and staff a %s", newcomer, staff)
	}
}

func TestAuditFromTheConsoleKeepsTheResultUntilTheBallLands(t *testing.T) {
	r := newRoom(t, nil)
	r.refuses(r.player, table.Audit{}, table.Forbidden, "only staff")
	r.bet(1, "red", 100)
	r.staff(table.Spin{Round: r.reserve()})
	if report := r.staff(table.Audit{}).Audit; !report.OK || report.Unfinished != 1 || report.Meters.Wagered != 0 {
		t.Errorf("while the ball runs: %+v", report)
	}
	r.pass(time.Minute)
	if report := r.staff(table.Audit{}).Audit; !report.OK || report.Rounds != 1 || report.Meters.Wagered != 100 || report.Witnesses != 1 {
		t.Errorf("after it has landed: %+v", report)
	}
}
