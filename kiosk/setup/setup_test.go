package setup_test

import (
	"errors"
	"testing"

	"roulette/engine/money"
	"roulette/engine/rules"
	"roulette/engine/table"
	"roulette/kiosk/screentest"
	"roulette/kiosk/setup"
	"roulette/kiosk/stage"
)

func TestSetUp(t *testing.T) {
	for _, size := range screentest.Sizes {
		var chosen table.Setup
		s := stage.New()
		s.Show(setup.New(nil, func(setup table.Setup, failed func(error)) {
			chosen = setup
			failed(errors.New("the disk is full"))
		}).Draw)
		screen := screentest.Offscreen(t, s, size)
		screen.Tap("Other", "x", "q", "q", "Done")
		screen.See("Another currency")
		screen.Tap("Clear", "k", "w", "d", "Done")
		screen.Review("setup-currency")
		screen.Tap("Continue", "Seats", "5", "0", "1", "Done")
		screen.See("Key in a number from 1 to 500")
		screen.Tap("Erase", "Done", "Continue", "American", "Continue")
		screen.Review("setup-chips")
		screen.Tap("Continue", "Even money, maximum", ".", "0", "0", "5", "Done", "Continue")
		screen.See("Even money: the maximum is under the minimum")
		screen.Review("setup-limits")
		screen.Tap("Even money, maximum", "1", ".", "2", "5", "0", "Done", "Continue", "Continue", "Create the table")
		screen.See("there is no default one")
		screen.Tap("Supervisor's name", "s", "a", "Done", "Supervisor's PIN", "0", "0", "4", "2", "Next", "0", "0", "4", "2", "Done")
		screen.Review("setup-supervisor")
		screen.Tap("Create the table")
		screen.See("The disk is full.")
		got := chosen.Settings
		if got.Currency != "KWD" || got.Seats != 50 || got.Wheel != rules.American || got.Chips[0] != 1000 ||
			got.Limits.EvenMoney.Max != money.Amount(1250) || chosen.Supervisor != (table.Credentials{Name: "Sa", PIN: "0042"}) {
			t.Errorf("the set-up gave %+v for %s", got, chosen.Supervisor.Name)
		}
	}
}
