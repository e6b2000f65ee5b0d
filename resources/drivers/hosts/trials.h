/* What a program with trial edits calls. It comes before the program's first line. */
#ifdef __cplusplus
extern "C" {
#endif
extern int chalkgrid_edit;
int chalkgrid_at(int line);
#ifdef __cplusplus
}
#endif
#define chalkgrid_keep(value) ((void)(value))
