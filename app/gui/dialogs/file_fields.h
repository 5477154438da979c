#pragma once

namespace vx {

class EditorSession;
class ImageSource;
class ParameterForm;

/// Asks the user for the images and the models that a form's fields want.
void serveFileFields(ParameterForm& form, const EditorSession& session, ImageSource& images);

} // namespace vx
