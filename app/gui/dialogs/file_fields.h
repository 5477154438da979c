#pragma once

namespace vx {

class EditorSession;
class ImageSource;
class ParameterForm;

/// Asks the user for the files that a form's fields of the types Models and Paths want.
void servePathFields(ParameterForm& form);
/// The same, and for its images.
void serveFileFields(ParameterForm& form, const EditorSession& session, ImageSource& images);

} // namespace vx
