package guess

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"strings"

	"github.com/parlorbot/parlor/internal/typed"
)

// MaxDigits is the length of the longest secret, and of the largest maximum.
const MaxDigits = 500

// Reasons to refuse a range.
var (
	ErrMaximum = errors.New("guess: the maximum must be a whole number from 2, of at most 500 digits")
	ErrDigits  = errors.New("guess: a secret has 1 to 500 digits")
)

// A Range is the numbers that a secret can be: 1 to a maximum. The zero Range is 1 to 100.
type Range struct {
	max    *big.Int
	digits int
}

// UpTo returns the range from 1 to a maximum as a person typed it.
func UpTo(maximum string) (Range, error) {
	digits, ok := typed.Digits(maximum)
	if !ok || len(typed.Significant(digits)) > MaxDigits {
		return Range{}, ErrMaximum
	}
	r := Range{max: number(digits)}
	if r.max.Cmp(one) <= 0 {
		return Range{}, ErrMaximum
	}
	return r, nil
}

// OfDigits returns the range of secrets with that many digits, leading zeros allowed.
func OfDigits(digits int) (Range, error) {
	if digits < 1 || digits > MaxDigits {
		return Range{}, ErrDigits
	}
	return Range{max: number(strings.Repeat("9", digits)), digits: digits}, nil
}

// Digits returns the secret's length in digits mode, and 0 otherwise.
func (r Range) Digits() int { return r.digits }

// Bounds returns the lowest and the highest number of the range.
func (r Range) Bounds() (low, high string) { return r.format(one), r.format(r.maximum()) }

// Par returns the fewest guesses that are sure to find any secret of the range.
func (r Range) Par() int { return r.maximum().BitLen() }

func (r Range) maximum() *big.Int {
	if r.max == nil {
		return big.NewInt(100)
	}
	return r.max
}

func (r Range) contains(n *big.Int) bool { return n.Sign() > 0 && n.Cmp(r.maximum()) <= 0 }

func (r Range) format(n *big.Int) string {
	digits := n.String()
	return strings.Repeat("0", max(0, r.digits-len(digits))) + digits
}

// draw rejects numbers outside the range, since a remainder would favour the low ones.
func (r Range) draw(random *rand.Rand) *big.Int {
	for {
		n := new(big.Int)
		for bit := range r.maximum().BitLen() {
			n.SetBit(n, bit, random.UintN(2))
		}
		if r.contains(n) {
			return n
		}
	}
}

func (r Range) parse(text string) (*big.Int, error) {
	digits, ok := typed.Digits(text)
	significant := len(typed.Significant(digits))
	switch {
	case !ok:
		return nil, ErrNotANumber
	case significant == 0:
		return new(big.Int), nil
	case r.digits > 0 && len(digits) > r.digits:
		return nil, ErrTooLong
	case significant > MaxDigits:
		return nil, ErrOutOfRange
	}
	n := number(digits)
	if !r.contains(n) {
		return nil, ErrOutOfRange
	}
	return n, nil
}

var one = big.NewInt(1)

func number(digits string) *big.Int {
	n, _ := new(big.Int).SetString(digits, 10)
	return n
}
