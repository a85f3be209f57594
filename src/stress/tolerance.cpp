// Compares an output with the answer token by token, with a tolerance for decimal fractions.
// Its arguments and exit codes are testlib's: the input, the output and the answer.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
using namespace std;

// Absolute or relative.
const double TOLERANCE = 1e-6;

// Not a number unless the whole token is one.
double number(const string& token) {
    char* end;
    double value = strtod(token.c_str(), &end);
    return token.find_first_not_of("0123456789+-.eE") == string::npos && *end == 0 ? value : NAN;
}

bool agrees(const string& right, const string& given) {
    double error = fabs(number(right) - number(given)) / max(1.0, fabs(number(right)));
    return right == given || (right.find('.') != string::npos && error <= TOLERANCE * 1.0001);
}

int main(int argc, char** argv) {
    ifstream output(argc > 3 ? argv[2] : ""), answer(argc > 3 ? argv[3] : "");
    if (!answer) {
        cerr << "FAIL give the names of the input, the output and the answer" << endl;
        return 3;
    }
    string right, given;
    for (long long place = 1; answer >> right; place++) {
        if (!(output >> given) || !agrees(right, given)) {
            cerr << "wrong answer token " << place << " should be " << right << endl;
            return 1;
        }
    }
    if (output >> given) {
        cerr << "wrong answer the output goes on after its last answer" << endl;
        return 1;
    }
    cerr << "ok every token is right" << endl;
}
