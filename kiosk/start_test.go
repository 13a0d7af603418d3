package kiosk_test

import (
	"os"
	"path/filepath"
	"testing"

	"roulette/engine/settings"
	"roulette/engine/table"
	"roulette/engine/wallet"
)

func TestALockedTableSaysWhatToDo(t *testing.T) {
	f := newFloor(t)
	f.check(table.Create(f.dir, table.Setup{Practice: true, Settings: settings.Practice()}, table.Options{}))
	f.check(os.Remove(filepath.Join(f.dir, wallet.KeyFile)))
	_, cause := table.Start(f.dir, table.Options{})
	if cause == nil {
		t.Fatal("a table started without its key")
	}
	retried := false
	f.main.Do(func() { f.kiosk.ShowLocked(f.dir, cause, func() { retried = true }) })
	f.awaitFullScreen()
	f.main.See("This table is locked", "key cannot be read", "roulette restore")
	f.main.Tap("Try again")
	f.main.Until("another try", func() bool { return retried })
}

func TestSetUpStartsFromASettingsFileAndKeepsTheChoicesMadeOnScreen(t *testing.T) {
	f := newFloor(t)
	prepared := settings.Default("JPY")
	prepared.Name = "Salon"
	f.check(os.MkdirAll(f.dir, 0o700))
	f.check(prepared.Save(f.dir))
	f.setUp()
	if s := f.now().Settings; s.Name != "Salon" || s.Currency != "GBP" {
		t.Errorf("the table runs with %+v", s)
	}
}
