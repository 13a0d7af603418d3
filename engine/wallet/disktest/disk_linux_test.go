package disktest_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"roulette/engine/durable"
	"roulette/engine/wallet/disktest"
)

// Without this, the tests that rest on power cuts might pass because nothing is ever lost.
func TestAPowerCutLosesWhatWasNotSynced(t *testing.T) {
	disk := disktest.Ext4(t)
	synced, unsynced := filepath.Join(disk.Dir, "synced"), filepath.Join(disk.Dir, "unsynced")
	if err := errors.Join(durable.WriteFile(synced, []byte("kept")), os.WriteFile(unsynced, []byte("lost"), 0o600)); err != nil {
		t.Fatal(err)
	}
	disk.CutPower()
	disk.PowerOn()
	if text, err := os.ReadFile(synced); string(text) != "kept" {
		t.Errorf("the synced file holds %q (%v)", text, err)
	}
	if text, _ := os.ReadFile(unsynced); string(text) == "lost" {
		t.Error("the cut lost nothing")
	}
}
