//! Tests that a save changes nothing about who owns a file or may use it.

use std::{
    env,
    fs::{self, Permissions},
    io,
    os::unix::{
        fs::{MetadataExt, PermissionsExt, chown},
        process::CommandExt,
    },
    path::Path,
    process::{self, Command},
};

use rustix::fs::{XattrFlags, getxattr, setxattr};

use super::{FILE_NAME, Interruption, NEW_TEXT, OLD_TEXT, OldFile};
use crate::{
    formats::FileTable,
    storage::{
        overwrite,
        save::{Replace, SaveError, Step, save_with_hook},
    },
};

/// The attribute that holds a file's access list.
const ACCESS_LIST: &str = "system.posix_acl_access";
/// The attribute that holds the list which a folder gives to new files.
const DEFAULT_LIST: &str = "system.posix_acl_default";
/// The id of a user and a group that own nothing.
const NOBODY: u32 = 65534;

/// Returns an access list as Linux stores it, in which the owner and one more user may read and
/// write, and the group may do nothing.
fn list_that_admits(user: u32) -> Vec<u8> {
    const VERSION: u32 = 2;
    const READ_WRITE: u16 = 6;
    const NO_ID: u32 = u32::MAX;
    // The tags stand for the owner, a named user, the group, the mask and all others.
    let entries: [(u16, u16, u32); 5] = [
        (0x01, READ_WRITE, NO_ID),
        (0x02, READ_WRITE, user),
        (0x04, 0, NO_ID),
        (0x10, READ_WRITE, NO_ID),
        (0x20, 0, NO_ID),
    ];
    let mut bytes = VERSION.to_le_bytes().to_vec();
    for (tag, rights, id) in entries {
        bytes.extend(tag.to_le_bytes());
        bytes.extend(rights.to_le_bytes());
        bytes.extend(id.to_le_bytes());
    }
    bytes
}

fn set_attribute(path: &Path, name: &str, value: &[u8]) {
    setxattr(path, name, value, XattrFlags::empty()).unwrap();
}

fn attribute(path: &Path, name: &str) -> Option<Vec<u8>> {
    let mut value = [0; 256];
    let length = getxattr(path, name, &mut value[..]).ok()?;
    Some(value[..length].to_vec())
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

/// Returns a file's owner, group and mode.
fn access_of(path: &Path) -> (u32, u32, u32) {
    let metadata = fs::metadata(path).unwrap();
    (metadata.uid(), metadata.gid(), metadata.mode() & 0o7777)
}

fn is_root(own_file: &OldFile) -> bool {
    fs::metadata(&own_file.path).unwrap().uid() == 0
}

/// Runs a test twice on a new file, with a function that saves it: through a draft with no name,
/// and through a named one.
fn with_both_drafts(test: impl Fn(&OldFile, &dyn Fn())) {
    for has_unnamed_files in [true, false] {
        let file = OldFile::new();
        let place = Interruption { step: Step::Rename, has_unnamed_files };
        test(&file, &|| place.save(&file.path, || Ok(())).unwrap());
        assert_eq!(file.text(), NEW_TEXT);
    }
}

#[test]
fn a_save_keeps_the_access_list() {
    with_both_drafts(|file, save| {
        set_attribute(&file.path, ACCESS_LIST, &list_that_admits(NOBODY));
        let before = access_of(&file.path);
        save();
        assert_eq!(attribute(&file.path, ACCESS_LIST), Some(list_that_admits(NOBODY)));
        assert_eq!(access_of(&file.path), before);
    });
}

#[test]
fn a_saved_file_does_not_gain_its_folders_default_list() {
    with_both_drafts(|file, save| {
        set_mode(&file.path, 0o640);
        set_attribute(file.folder.path(), DEFAULT_LIST, &list_that_admits(NOBODY));
        let before = access_of(&file.path);
        save();
        assert_eq!(attribute(&file.path, ACCESS_LIST), None);
        assert_eq!(access_of(&file.path), before);
    });
}

#[test]
fn a_new_file_gets_its_folders_default_list() {
    with_both_drafts(|file, save| {
        fs::remove_file(&file.path).unwrap();
        set_attribute(file.folder.path(), DEFAULT_LIST, &list_that_admits(NOBODY));
        save();
        assert_eq!(attribute(&file.path, ACCESS_LIST), Some(list_that_admits(NOBODY)));
    });
}

#[test]
fn a_save_keeps_the_owner_the_group_and_the_mode() {
    with_both_drafts(|file, save| {
        if is_root(file) {
            chown(&file.path, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        set_mode(&file.path, 0o664);
        let before = access_of(&file.path);
        save();
        assert_eq!(access_of(&file.path), before);
    });
}

/// Saves a text as if the draft could not be given the file's access, and calls `fault` in the
/// middle of writing in place.
fn save_in_place(path: &Path, text: &str, fault: fn() -> io::Result<()>) -> Result<(), SaveError> {
    let mut hook = |step| match step {
        Step::Access => Err(io::ErrorKind::PermissionDenied.into()),
        Step::FinishInPlace => fault(),
        _ => Ok(()),
    };
    save_with_hook(path, text.as_bytes(), Replace::Anything, &FileTable::default(), &mut hook)
}

#[test]
fn a_file_whose_access_cannot_be_copied_is_written_in_place() {
    for text in ["a longer text", "a"] {
        let file = OldFile::new();
        let inode = fs::metadata(&file.path).unwrap().ino();
        save_in_place(&file.path, text, || Ok(())).unwrap();
        assert_eq!(file.text(), text);
        assert_eq!(fs::metadata(&file.path).unwrap().ino(), inode);
        assert_eq!(file.names_in_folder(), [FILE_NAME]);
    }
}

#[test]
fn a_write_in_place_that_fails_puts_the_old_content_back() {
    let file = OldFile::new();
    save_in_place(&file.path, NEW_TEXT, || Err(io::ErrorKind::StorageFull.into())).unwrap_err();
    assert_eq!(file.text(), OLD_TEXT);
    assert_eq!(file.names_in_folder(), [FILE_NAME]);
}

/// The variable that tells a test that it is the child process.
const IS_CHILD: &str = "GHOSTWRIGHT_TEST_IS_CHILD";

/// Returns the command that runs one test of this file again, in a file's folder.
fn child_test(name: &str, file: &OldFile) -> Command {
    // This path to the program works even for a user who may not enter its folder.
    let mut command = Command::new("/proc/self/exe");
    command.args(["--exact", &format!("storage::tests::access::{name}"), "--nocapture"]);
    command.env(IS_CHILD, "1").current_dir(file.folder.path());
    command
}

#[test]
fn a_write_in_place_that_is_killed_leaves_a_whole_copy_for_good() {
    if env::var_os(IS_CHILD).is_some() {
        _ = save_in_place(Path::new(FILE_NAME), "a", || process::exit(9));
        return;
    }
    let file = OldFile::new();
    let mut child =
        child_test("a_write_in_place_that_is_killed_leaves_a_whole_copy_for_good", &file);
    assert_eq!(child.output().unwrap().status.code(), Some(9));
    overwrite(&file.path, NEW_TEXT, &FileTable::default()).unwrap();
    let others = file.names_in_folder().into_iter().filter(|name| name != FILE_NAME);
    let read = |name| fs::read_to_string(file.folder.path().join(name)).unwrap();
    assert_eq!(others.map(read).collect::<Vec<_>>(), ["a"]);
}

/// Saves the new text if this is the child process, prints any error, and returns whether it is.
fn saves_as_child() -> bool {
    let is_child = env::var_os(IS_CHILD).is_some();
    if is_child && let Err(error) = overwrite(Path::new(FILE_NAME), NEW_TEXT, &FileTable::default())
    {
        eprintln!("{error}");
    }
    is_child
}

/// Runs a test again as an ordinary user who may write a file's folder, and returns its errors.
/// Under root that user does not own the file, and otherwise it is the one who runs the tests.
fn errors_of_ordinary_user(test: &str, file: &OldFile) -> String {
    set_mode(file.folder.path(), 0o777);
    let mut child = child_test(test, file);
    if is_root(file) {
        child.uid(NOBODY).gid(NOBODY);
    }
    String::from_utf8(child.output().unwrap().stderr).unwrap()
}

#[test]
fn a_file_that_only_others_may_write_is_never_replaced() {
    if saves_as_child() {
        return;
    }
    let file = OldFile::new();
    // Only the group may write it: not its owner, and not a stranger.
    set_mode(&file.path, 0o464);
    let errors =
        errors_of_ordinary_user("a_file_that_only_others_may_write_is_never_replaced", &file);
    assert_eq!(errors, "a.ron: cannot be written: Permission denied\n");
    assert_eq!(file.text(), OLD_TEXT);
}

#[test]
fn a_file_that_all_may_write_is_saved_and_keeps_its_owner() {
    if saves_as_child() {
        return;
    }
    let file = OldFile::new();
    set_mode(&file.path, 0o666);
    let before = access_of(&file.path);
    let errors =
        errors_of_ordinary_user("a_file_that_all_may_write_is_saved_and_keeps_its_owner", &file);
    assert_eq!(errors, "");
    assert_eq!((file.text().as_str(), access_of(&file.path)), (NEW_TEXT, before));
    assert_eq!(file.names_in_folder(), [FILE_NAME]);
}
