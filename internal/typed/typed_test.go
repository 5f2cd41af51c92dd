package typed

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDigits(t *testing.T) {
	for text, want := range map[string]string{
		"42": "42", " 42 ": "42", "+42": "42", "042": "042", "４２": "42", "\u200e42\n": "42",
		"1,000": "1000", "1.000": "1000", "1 000": "1000", "1'000": "1000", "1’000": "1000",
		"1\u00a0000": "1000", "1\u202f000": "1000", "12.345.678": "12345678", "012 345": "012345",
		"1k": "1000", "10 K": "10000", "1.5k": "1500", "0,25k": "250", "1.234k": "1234", "１ｋ": "1000",
		"2M": "2000000", "1,5 Mio.": "1500000",
	} {
		digits, ok := Digits(text)
		assert.True(t, ok, text)
		assert.Equal(t, want, digits, text)
	}
	for _, text := range []string{
		"4.5", "4,5", "1e3", "0x10", "-5", "forty", "4 2", "", " ", "+",
		"1,000.000", "1,00", "1000,000", "0.500", "4²", "1,000,",
		"k", "0k", "1.2345k", "-1k", "1kk", "1k5", "1km",
	} {
		_, ok := Digits(text)
		assert.False(t, ok, text)
	}
}

func TestLine(t *testing.T) {
	assert.Equal(t, "a b cd", Line(" a\r\nb\t\u202ec\x00d "))
	assert.Equal(t, "👩\u200d🚀", Line("👩\u200d🚀"), "a joiner is part of the emoji")
}

func FuzzDigits(f *testing.F) {
	f.Add("+1.000")
	f.Add("４２")
	f.Fuzz(func(t *testing.T, text string) {
		if digits, ok := Digits(text); ok {
			assert.Regexp(t, `^[0-9]+$`, digits)
		}
	})
}
