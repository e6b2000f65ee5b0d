#include "engine/core/phrase.h"

#include <algorithm>

namespace chalkgrid {

std::string_view englishForm(std::string_view forms, int count) {
    const std::size_t bar = forms.find('|');
    return bar == std::string_view::npos ? forms : count == 1 ? forms.substr(0, bar) : forms.substr(bar + 1);
}

bool Phrase::operator<(const Phrase& other) const {
    return pattern_ != other.pattern_ ? pattern_ < other.pattern_
           : count_ != other.count_
               ? count_ < other.count_
               : std::lexicographical_compare(values_.begin(), values_.end(), other.values_.begin(),
                                              other.values_.end());
}

Phrase Phrase::valueOf(std::string_view value) {
    Phrase phrase;
    phrase.pattern_ = value;
    phrase.isVerbatim_ = true;
    return phrase;
}

std::string Phrase::text(const Lookup& lookup) const {
    if (isVerbatim_) {
        return pattern_;
    }
    const std::string pattern = lookup   ? lookup(pattern_, count_)
                                : count_ ? std::string(englishForm(pattern_, *count_))
                                         : pattern_;
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const char name = pattern[i] == '%' && i + 1 < pattern.size() ? pattern[i + 1] : '0';
        if (const auto index = static_cast<std::size_t>(name - '1'); index < values_.size()) {
            text += values_[index].text(lookup);
            ++i;
        } else if (name == 'n' && count_) {
            text += std::to_string(*count_);
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

} // namespace chalkgrid
