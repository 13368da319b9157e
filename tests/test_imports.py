from graphlib import TopologicalSorter

import grimp

from rywal.cli.site.runtime import is_shipped


def test_no_module_imports_itself_by_any_way_round():
    """import-linter compares sibling packages, and would miss a circle through a package's `__init__`."""
    graph = grimp.build_graph("rywal", exclude_type_checking_imports=False, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}

    order = list(TopologicalSorter(imports).static_order())

    assert order.index("rywal.app.housekeeping") < order.index("rywal.app.app"), "imports inside functions count"


def test_the_app_imports_nothing_that_the_site_leaves_out():
    """CPython has the whole standard library, so such an import would fail in the browser alone."""
    graph = grimp.build_graph("rywal", include_external_packages=True, cache_dir=None)
    in_browser = [module for module in graph.modules if not module.startswith("rywal.cli")]
    imported = {other for module in in_browser for other in graph.find_modules_directly_imported_by(module)}

    assert "json" in imported
    assert [module for module in imported if not is_shipped(f"{module}.py")] == []
