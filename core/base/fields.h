#pragma once

#include <memory>
#include <string>
#include <vector>

namespace vx {

/// A named value that the product carries without reading: a user's property, or a field from a newer version.
struct Field {
    std::string name;
    /// One JSON value, on one line.
    std::string json;

    bool operator==(const Field&) const = default;
};

using Fields = std::vector<Field>;

/// Fields behind one pointer, for small values that come in their millions and hardly ever have any.
class SharedFields {
public:
    SharedFields() = default;
    explicit SharedFields(Fields fields)
        : fields_(fields.empty() ? nullptr : std::make_shared<const Fields>(std::move(fields))) {}

    const Fields& get() const {
        static const Fields none;
        return fields_ ? *fields_ : none;
    }
    bool operator==(const SharedFields& other) const { return fields_ == other.fields_ || get() == other.get(); }

private:
    std::shared_ptr<const Fields> fields_;
};

} // namespace vx
