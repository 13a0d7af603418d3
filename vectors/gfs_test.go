package vectors

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"
)

func cases(t *testing.T, results []Result) map[string]int {
	t.Helper()
	counts := map[string]int{}
	for _, result := range results {
		if counts[result.Name] = result.Cases; result.Err != nil {
			t.Errorf("%s: %v", result.Name, result.Err)
		}
	}
	return counts
}

func TestBuiltIn(t *testing.T) {
	counts := cases(t, Run())
	if counts["roulette rounds"] < 112 || counts["wheel rounds"] < 38 || counts["payouts"] < 157*37+161*38 {
		t.Errorf("too few cases: %v", counts)
	}
}

// The published vectors are not ours to copy in, so they are run only where
// they lie beside the checkout.
func TestPublished(t *testing.T) {
	text, err := os.ReadFile("../../shared/vectors/gfs-1.0.json")
	if errors.Is(err, os.ErrNotExist) {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	results, err := RunGFS(bytes.NewReader(text))
	if counts := cases(t, results); err != nil || counts["roulette rounds"] != 112 {
		t.Errorf("%v, %v", counts, err)
	}
}

func TestAWrongVectorFails(t *testing.T) {
	for member, name := range map[string]string{
		`"commitment":"`: "commitments", `"digest":"`: "digests", `"result":`: "roulette rounds", `"segments":`: "wheel rounds",
		`"payload":"`: "signatures", `"signature":"`: "signatures",
	} {
		results, err := RunGFS(strings.NewReader(strings.Replace(string(pockets), member, member+"1", 1)))
		if err != nil {
			t.Fatal(err)
		}
		for _, result := range results {
			if (result.Err != nil) != (result.Name == name) {
				t.Errorf("with %s changed, %s gives %v", member, result.Name, result.Err)
			}
		}
	}
	for _, line := range []string{"european none 17 5 17=175", "european none 17 5", "european none 17 6 17=180", "european none 17/21 5"} {
		if runPayouts(line).Err == nil {
			t.Errorf("%q passed", line)
		}
	}
}
