package kiosk_test

import (
	"testing"

	"roulette/engine/audit"
	"roulette/engine/money"
	"roulette/engine/table"
	"roulette/kiosk"
	"roulette/kiosk/screentest"
)

func TestAWholeShiftThroughTheScreens(t *testing.T) {
	f := newFloor(t)
	f.setUp()
	players := f.main
	players.See("TABLE CLOSED")

	// The supervisor opens the console over the table, appoints a croupier and gives them a screen.
	players.Tap("Staff")
	signIn(players, "Supervisor A", "4071")
	players.Tap("Staff", "Add a croupier")
	players.Type("Croupier A")
	players.Tap("Next", "0", "8", "1", "5", "Next", "0", "8", "1", "5", "Done", "Settings", "Windows", "Open a console window")
	desk := screentest.Attach(t, kiosk.ConsoleTitle)
	players.Tap("Lock")
	signIn(desk, "Croupier A", "0815")
	desk.Tap("Open a shift", "5", "0", "0", "0", "Next", "Open the shift")
	desk.Tap("Seat 1", "+100", "+100", "+100", "Take £300.00", "Done")
	desk.Tap("Seat 2", "+50", "Take £50.00", "Done")
	desk.Tap("Seat 3", "7", "5", ".", "2", "5", "Take £75.25", "Done", "Table")

	// Round 1, with a bet over the limit.
	players.See("PLACE YOUR BETS", "£300.00")
	players.Tap("Chip 100")
	f.bet("17", 2)
	players.See("The most on Straight 17 is £100")
	players.Tap("Chip 5")
	f.bet("red", 3)
	desk.See("stake £115.00")
	spin := func() {
		desk.Tap("No more bets", "Spin")
		desk.See("THE BALL IS RUNNING")
		f.hurry()
	}
	spin()
	first := f.now().Last

	// Round 2 is voided.
	players.Tap("Seat", "Seat 2")
	f.bet("dozen1", 2)
	desk.Tap("No more bets", "Void round", "Disputed bet", "Confirm", "4", "0", "7", "1", "Approve")
	desk.See("Round 2 is void")
	f.hurry()
	if got := f.now().Seat(2).Balance; got != 5_000 {
		t.Fatalf("after the void seat 2 has %d, want 5000", got)
	}

	// Round 3 is the first of the last three.
	desk.Tap("Shift", "Last three spins", "Table")
	players.See("LAST 3 SPINS")
	players.Tap("Seat", "Seat 3")
	f.bet("25/26/28/29", 1)
	f.bet("odd", 1)
	spin()

	// Seat 1 disputes round 1.
	pounds := money.Currency("GBP")
	desk.Tap("Recall", "By seat", "1", "Find", "Round 1")
	desk.See("REPLAY", first.Pocket.Call(), "£100 on Straight 17", "£15 on Red", "£300.00", pounds.Format(first.Plays[0].After), "signature match ✓")

	// The supervisor relieves the croupier.
	desk.Tap("Shift", "Hand over", "Supervisor A", "4", "0", "7", "1", "Take over")
	desk.See("The shift is handed over", "Shift 1 · Supervisor A")

	// Everyone leaves, and the croupier keeps their own tally of the drawer.
	drawer := money.Amount(500_000 + 30_000 + 5_000 + 7_525)
	desk.Tap("Cash desk")
	for i, seat := range []string{"Seat 1", "Seat 2", "Seat 3"} {
		owed := f.now().Seats[i].Balance
		desk.Tap(seat, "Cash out", "Pay all", "Pay "+pounds.Format(owed))
		if owed > f.now().Settings.ApprovalOver {
			desk.Tap("Identity checked", "Confirm")
		}
		desk.See("Final cash-out", pounds.Format(owed))
		desk.Tap("Done")
		drawer -= owed
	}
	desk.Tap("Shift", "Close the shift")
	desk.Keypad(pounds.Plain(drawer))
	desk.Tap("Next", "Close with this count")
	desk.See("Report of shift 1", "Balanced ✓", "£425.25")
	players.See("TABLE CLOSED")

	report, err := audit.Folder(t.Context(), f.dir, audit.Options{})
	f.check(err)
	if m := report.Meters; !report.OK || m.Rounds != 2 || m.Voids != 1 || m.Wagered != 12_500 || report.Owed != 0 || m.TableWin() != drawer-500_000 {
		t.Errorf("with %d in the drawer, the audit found %+v", drawer, report)
	}
}

func TestPracticeOpensTheConsoleAndTheBillboardWithNoPIN(t *testing.T) {
	f := newFloor(t)
	f.start(table.OpenPractice)
	f.main.Tap("Staff", "Settings", "Windows", "Open the billboard")
	board := screentest.Attach(t, kiosk.BillboardTitle)
	board.See("PLACE YOUR BETS", "play credits")
	f.main.Tap("Back to the table")
	f.main.See("PRACTICE")
	f.bet("17", 1)
	f.main.Tap("Ready")
	board.See("NO MORE BETS")
	f.hurry()
	board.See("LAST NUMBER " + f.now().Last.Pocket.Call())
}

func TestAGuardedWindowCannotBeClosed(t *testing.T) {
	f := newFloor(t)
	f.start(table.OpenPractice)
	f.main.Do(func() { f.kiosk.OpenBillboard(kiosk.Local(f.table)) })
	screentest.Attach(t, kiosk.BillboardTitle).AskToClose()
	f.main.Until("an unguarded window to close", func() bool { return screentest.Window(kiosk.BillboardTitle) == nil })

	f.main.Do(f.kiosk.Guard)
	f.awaitFullScreen()
	f.main.AskToClose()
	f.main.Tap("Staff")
	f.main.See("What each pocket would pay")
}
